import { resolve } from 'node:path';
import type { Message } from '../../model/message.ts';
import { personal } from '../../model/tagged.ts';
import {
  fieldNames,
  passwordNames,
  storeKinds,
  type FieldName,
  type Fields,
} from '../../read/live/address/fields.ts';
import { addressOf, fieldsIn } from '../../read/live/address/index.ts';
import { badAddress } from '../../read/live/address/refusals.ts';
import { tlsOf } from '../../read/live/address/tls.ts';
import { toUrl } from '../../read/live/address/url.ts';
import type { CaseHolder } from '../case-holder.ts';
import type { CallContext } from '../feature.ts';
import { keep, passwordsFor, type FilledForm, type Supply } from './kept.ts';
import { addressesOf, noConnection, parametersAmong } from './origins.ts';
import type { ConnectionForm } from './results.ts';

interface Found {
  fields: Fields;
  origin?: Message;
  inUse?: boolean;
}

const isPassword = (name: FieldName) => passwordNames.some((each) => each === name);

function formsOf(found: Found[], supply: Omit<Supply, 'stores'>): ConnectionForm[] {
  const kept = keep({ ...supply, stores: found.map(({ fields }) => fields) });
  return found.map(({ fields: given, origin = null, inUse = true }) => {
    const fields = { ...given, tls: tlsOf(given).tls };
    const shown = fieldNames.flatMap((name) => {
      const text = fields[name];
      return text && !isPassword(name) ? [[name, personal('text', text)] as const] : [];
    });
    return { kind: fields.kind, fields: Object.fromEntries(shown), kept, origin, inUse };
  });
}

function foundIn(text: string): Found {
  const fields = fieldsIn(text);
  if (!fields) throw badAddress();
  return { fields };
}

export const formsOfText = (text: string): ConnectionForm[] =>
  formsOf([foundIn(text)], { settingsFiles: [] });

export async function formsOfFolder(inputs: string[]): Promise<ConnectionForm[]> {
  const { found, settingsFiles } = await parametersAmong(inputs);
  if (found.length === 0) throw noConnection();
  return formsOf(found, { settingsFiles });
}

/** The open case's own connections, or else those of its Parameters folder, which may have gone since. */
export async function formsOfCase({ holder, demoFolder }: CallContext): Promise<ConnectionForm[]> {
  // A demo's `localhost` is not this computer's.
  const inputs = holder.origin?.inputs.filter((input) => resolve(input, '..') !== resolve(demoFolder)) ?? [];
  const [own, from] = [addressesOf(holder).map(foundIn), holder.current?.file];
  const { found = [], settingsFiles = [] } = (await parametersAmong(inputs).catch(() => undefined)) ?? {};
  return formsOf(own.length > 0 ? own : found, { settingsFiles, from });
}

/** Whatever the forms hold, they come to addresses and nothing else. */
export function addressesIn(forms: FilledForm[], holder: CaseHolder): string[] {
  if (forms.length === 0) throw badAddress();
  return forms.map((form) => {
    if (!storeKinds.includes(form.fields.kind)) throw badAddress();
    const [fields, passwords] = [{ ...form.fields }, passwordsFor(form, holder)];
    for (const name of passwordNames) if (!fields[name]) fields[name] = passwords[name];
    // The form's Automatic is no choice, and so leaves it to PGSSLMODE.
    if (fields.tls === 'auto') fields.tls = undefined;
    addressOf(fields);
    return toUrl(fields);
  });
}
