import { readFile } from 'node:fs/promises';
import { safeStorage } from 'electron';
import type { Request } from '../../engine/api/protocol.ts';
import type { ConnectionFields, RememberedConnection } from '../../renderer/bridge/channels.ts';
import { userFile } from '../locations.ts';
import { writeUserFile } from '../user-files.ts';

const file = 'connections.bin';
const passwordNames: RememberedConnection['passwords'] = ['password', 'sentinelPassword', 'sshPassword'];
/** Every other field bears on who receives the password, or on how it is protected on the way. */
const notDestination = new Set([...passwordNames, 'database', 'schema', 'days', 'timeout']);

const destinationOf = (fields: ConnectionFields) =>
  JSON.stringify(
    Object.entries(fields)
      .filter(([name, text]) => text && !notDestination.has(name))
      .sort(),
  );

/** With no key store, Linux falls back on a key that is built into Chromium, and tags what it wrote `v10`. */
async function isProtected(): Promise<boolean> {
  if (!(await safeStorage.isAsyncEncryptionAvailable())) return false;
  if (process.platform !== 'linux') return true;
  return !(await safeStorage.encryptStringAsync('probe')).toString('latin1').startsWith('v10');
}

async function read(): Promise<ConnectionFields[]> {
  try {
    const { result } = await safeStorage.decryptStringAsync(await readFile(userFile(file)));
    return JSON.parse(result) as ConnectionFields[];
  } catch {
    // None was remembered, or the profile was copied from another account, whose key is not ours.
    return [];
  }
}

async function replace(old: ConnectionFields, ...added: ConnectionFields[]): Promise<boolean> {
  try {
    if (!(await isProtected())) return false;
    const others = (await read()).filter((fields) => destinationOf(fields) !== destinationOf(old));
    writeUserFile(file, await safeStorage.encryptStringAsync(JSON.stringify([...added, ...others])));
    return true;
  } catch {
    return false;
  }
}

export async function rememberedConnections(): Promise<RememberedConnection[] | null> {
  if (!(await isProtected().catch(() => false))) return null;
  return (await read()).map((fields) => ({
    fields: { ...fields, ...Object.fromEntries(passwordNames.map((name) => [name, undefined])) },
    passwords: passwordNames.filter((name) => fields[name]),
  }));
}

async function completed(typed: ConnectionFields): Promise<ConnectionFields> {
  const known = (await read()).find((fields) => destinationOf(fields) === destinationOf(typed));
  const fields = { ...typed };
  for (const name of passwordNames) if (!fields[name]) fields[name] = known?.[name];
  return fields;
}

export const rememberConnection = async (fields: ConnectionFields): Promise<boolean> =>
  replace(fields, await completed(fields));

export const forgetConnection = (fields: ConnectionFields): Promise<boolean> => replace(fields);

/** A form that was filled from a string or a folder has its own passwords, which the engine keeps. */
export async function withRememberedPasswords(request: Request<'connect'>): Promise<Request<'connect'>> {
  const complete = request.forms.map(async (form) =>
    form.kept === undefined ? { fields: await completed(form.fields) } : form,
  );
  return { ...request, forms: await Promise.all(complete) };
}
