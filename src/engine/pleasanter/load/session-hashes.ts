import { blankDraft, type CaseBuilder } from '../../case/load/builder.ts';
import { Interner } from '../../case/load/interner.ts';
import type { WantedRedisKeys } from '../../model/application.ts';
import { isCalendarTime } from '../../model/wall-time.ts';
import { keyKindOf, meantBy, ownerKindOf } from '../catalog/index.ts';
import { traits } from '../facts.ts';
import { ownerOfHash } from '../store/field.ts';
import type { AddEntry } from './entry-adder.ts';

const isOwnField = (field: string) =>
  keyKindOf(meantBy(field).key).id !== 'unknown' || /^(View|TempFile|Passkeys)_/.test(field);

/** By its bytes, since nearly every hash is named so and a string for each would take longer than its fields. */
function isGuid(name: Buffer): boolean {
  if (name.length !== 32) return false;
  for (let at = 0; at < 32; at++) {
    const byte = name[at] ?? 0;
    if (byte < 0x30 || byte > 0x46 || (byte > 0x39 && byte < 0x41)) return false;
  }
  return true;
}

/** Hash names have no prefix, and a bare GUID may be anyone's, so it must also hold a field of Pleasanter's. */
export function sessionHashes(builder: CaseBuilder, add: AddEntry): WantedRedisKeys {
  const draft = blankDraft('redis');
  const fields = new Interner();
  const meanings: { key: number; page: number; isOwn: boolean }[] = [];
  let hashExpiry: number | null = null;

  function meaningOf(name: Buffer) {
    const id = fields.internWhole(name);
    return (meanings[id] ??= { key: -1, page: -1, isOwn: isOwnField(name.toString()) });
  }

  function field(name: Buffer, value: Buffer, expiresAt: number | null): void {
    const meaning = meaningOf(name);
    // Not before, since another program's field must leave no name in the case.
    if (meaning.key < 0) {
      const { key, page } = meantBy(name.toString());
      [meaning.key, meaning.page] = [builder.keys.internText(key), builder.pages.internText(page)];
    }
    draft.key = meaning.key;
    draft.page = meaning.page;
    const expiry = Math.min(expiresAt ?? Infinity, hashExpiry ?? Infinity);
    draft.time = isCalendarTime(expiry) ? expiry : null;
    add(draft, value, 0, value.length);
  }

  return {
    wants: ({ type, name }) =>
      type === 'hash' &&
      (isGuid(name) || ownerKindOf(ownerOfHash(name.toString()).owner, false).id !== 'unknown'),
    recognises: (key, name) => !isGuid(key.name) || (name !== null && meaningOf(name).isOwn),
    take(key) {
      const named = isGuid(key.name) ? undefined : ownerOfHash(key.name.toString());
      const readOnce = named?.readOnce ?? false;
      const hash = readOnce ? traits.readOnceHash : traits.hash;
      draft.owner = named ? builder.owners.internText(named.owner) : builder.owners.internWhole(key.name);
      if (builder.ownerTotals.traitsOf(draft.owner) & hash) return undefined;
      builder.ownerTotals.addTraits(draft.owner, hash);
      draft.readOnce = Number(readOnce);
      hashExpiry = key.expiresAt;
      return { field };
    },
  };
}
