import type { Message } from '../../model/message.ts';
import { personal } from '../../model/tagged.ts';
import {
  fieldNames,
  passwordNames,
  storeKinds,
  type FieldName,
  type Fields,
} from '../../read/live/address/fields.ts';
import { addressOf, fieldsIn, tlsOf } from '../../read/live/address/index.ts';
import { badAddress } from '../../read/live/address/refusals.ts';
import { toUrl } from '../../read/live/address/url.ts';
import type { Desk } from '../desk.ts';
import { addressesOf, noConnection, parametersAmong } from './origins.ts';
import type { ConnectionForm } from './results.ts';

export interface FilledForm {
  fields: Fields;
  /** An empty password stands for the one kept under this number. */
  kept?: number;
}

interface Kept {
  fields: Fields;
  settingsFiles: string[];
}

const keptLimit = 64;
const kept = new Map<number, Kept>();
let lastKept = 0;

const isPassword = (name: FieldName) => passwordNames.some((each) => each === name);

function formOf(held: Kept, origin: Message | null = null, inUse = true): ConnectionForm {
  kept.set(++lastKept, held);
  kept.delete(lastKept - keptLimit);
  const fields = { ...held.fields, tls: tlsOf(held.fields) };
  const shown = fieldNames.flatMap((name) => {
    const text = fields[name];
    return text && !isPassword(name) ? [[name, personal('text', text)] as const] : [];
  });
  return {
    kind: fields.kind,
    fields: Object.fromEntries(shown),
    kept: lastKept,
    keptPasswords: passwordNames.filter((name) => fields[name]),
    origin,
    inUse,
  };
}

export function formOfText(text: string, settingsFiles: string[] = []): ConnectionForm {
  const fields = fieldsIn(text);
  if (!fields) throw badAddress();
  return formOf({ fields, settingsFiles });
}

export async function formsOfFolder(inputs: string[]): Promise<ConnectionForm[]> {
  const { found, settingsFiles } = await parametersAmong(inputs);
  if (found.length === 0) throw noConnection();
  return found.map(({ fields, origin, inUse }) => formOf({ fields, settingsFiles }, origin, inUse));
}

/** The open case's own connections, or else those of its Parameters folder, which may have gone since. */
export async function formsOfCase(desk: Desk): Promise<ConnectionForm[]> {
  const inputs = desk.origin?.inputs ?? [];
  const addresses = addressesOf(desk);
  if (addresses.length === 0) return formsOfFolder(inputs).catch(() => []);
  const settingsFiles = await parametersAmong(inputs).then(
    (parameters) => parameters.settingsFiles,
    () => [],
  );
  return addresses.map((address) => formOfText(address, settingsFiles));
}

/** Whatever the forms hold, the inputs are only addresses and the settings files that the engine itself kept. */
export function inputsOf(forms: FilledForm[]): { addresses: string[]; settingsFiles: string[] } {
  if (forms.length === 0) throw badAddress();
  const held = forms.map((form) => kept.get(form.kept ?? 0));
  const addresses = forms.map(({ fields: typed }, index) => {
    if (!storeKinds.includes(typed.kind)) throw badAddress();
    const fields = { ...typed };
    for (const name of passwordNames) if (!fields[name]) fields[name] = held[index]?.fields[name];
    addressOf(fields);
    return toUrl(fields);
  });
  return { addresses, settingsFiles: held.find((each) => each?.settingsFiles.length)?.settingsFiles ?? [] };
}
