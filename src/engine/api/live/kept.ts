import {
  passwordNames,
  type FieldName,
  type Fields,
  type PasswordName,
} from '../../read/live/address/fields.ts';
import type { CaseFile } from '../case-file.ts';
import type { CaseHolder } from '../case-holder.ts';
import type { Carried } from './results.ts';

export interface FilledForm {
  fields: Fields;
  /** Names the passwords and settings files that came with the form. They apply only where they belong. */
  kept?: number;
}

/** What a text, a folder or a case supplied, and the window does not get to see. */
export interface Supply {
  /** The stores of one installation. */
  stores: Fields[];
  settingsFiles: string[];
  /** The case that it came from, and that it goes with. */
  from?: CaseFile;
}

const server: FieldName[] = ['hosts', 'instance', 'sentinel', 'ssh'];
const store: FieldName[] = [...server, 'database', 'schema'];

/** The fields that say who receives each password. */
const recipients: Record<PasswordName, FieldName[]> = {
  password: [...server, 'user'],
  sentinelPassword: [...server, 'sentinelUser'],
  sshPassword: ['ssh', 'sshKey'],
};

const supplyLimit = 64;
const supplies = new Map<number, Supply>();
let lastKept = 0;

export function keep(supply: Supply): number {
  supplies.set(++lastKept, supply);
  supplies.delete(lastKept - supplyLimit);
  return lastKept;
}

function supplyOf({ kept = 0 }: FilledForm, holder: CaseHolder): Supply | undefined {
  for (const [number, { from }] of supplies)
    if (from && from !== holder.current?.file) supplies.delete(number);
  return supplies.get(kept);
}

const agree = (a: Fields, b: Fields, names: FieldName[]) =>
  a.kind === b.kind && names.every((name) => (a[name] ?? '').trim() === (b[name] ?? '').trim());

const isAmong = ({ stores }: Supply, fields: Fields) => stores.some((each) => agree(each, fields, store));

/** The supplied passwords whose recipient is still the one that they came with. */
export function passwordsFor(form: FilledForm, holder: CaseHolder): Partial<Record<PasswordName, string>> {
  const stores = supplyOf(form, holder)?.stores ?? [];
  const found = passwordNames.flatMap((name) => {
    const password = stores.find((each) => agree(each, form.fields, recipients[name]))?.[name];
    return password ? [[name, password] as const] : [];
  });
  return Object.fromEntries(found);
}

/**
 * A case's settings hold for its own stores alone, though a Redis may join its database. A folder that was chosen for
 * these very forms holds wherever they lead: its `localhost` is seldom this computer's.
 */
function holdsFor(supply: Supply, forms: FilledForm[]): boolean {
  const takesAPlace = ({ kind }: Fields) =>
    supply.stores.some((each) => (each.kind === 'redis') === (kind === 'redis'));
  return !supply.from || forms.every(({ fields }) => isAmong(supply, fields) || !takesAPlace(fields));
}

const withSettings = (forms: FilledForm[], holder: CaseHolder) =>
  forms
    .flatMap((form) => supplyOf(form, holder) ?? [])
    .filter(({ settingsFiles }) => settingsFiles.length > 0);

export const settingsFilesFor = (forms: FilledForm[], holder: CaseHolder): string[] =>
  withSettings(forms, holder).find((supply) => holdsFor(supply, forms))?.settingsFiles ?? [];

export function carriedTo(forms: FilledForm[], holder: CaseHolder): Carried {
  const applies = settingsFilesFor(forms, holder).length > 0;
  return {
    forms: forms.map((form) => {
      const [supply, passwords] = [supplyOf(form, holder), passwordsFor(form, holder)];
      return {
        kind: form.fields.kind,
        isAsSupplied: supply !== undefined && isAmong(supply, form.fields),
        passwords: passwordNames.filter((name) => passwords[name]),
      };
    }),
    settings: applies ? 'apply' : withSettings(forms, holder).length > 0 ? 'elsewhere' : 'none',
  };
}
