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

/** Hash names have no prefix, and a bare GUID may be anyone's, so it must also hold a field of Pleasanter's. */
export function sessionHashes(builder: CaseBuilder, add: AddEntry): WantedRedisKeys {
  const draft = blankDraft('redis');
  const fields = new Interner();
  const meanings: { key: number; page: number }[] = [];
  let hashExpiry: number | null = null;

  function field(name: Buffer, value: Buffer, expiresAt: number | null): void {
    const id = fields.intern(name, 0, name.length);
    let meaning = meanings[id];
    if (!meaning) {
      const { key, page } = meantBy(name.toString());
      meaning = meanings[id] = { key: builder.keys.internText(key), page: builder.pages.internText(page) };
    }
    draft.key = meaning.key;
    draft.page = meaning.page;
    const expiry = Math.min(expiresAt ?? Infinity, hashExpiry ?? Infinity);
    draft.time = isCalendarTime(expiry) ? expiry : null;
    add(draft, value, 0, value.length);
  }

  return {
    wants: (key) =>
      key.type === 'hash' && ownerKindOf(ownerOfHash(key.name.toString()).owner, false).id !== 'unknown',
    recognises: (key, name) =>
      !/^[\dA-F]{32}$/.test(key.name.toString()) || isOwnField(name?.toString() ?? ''),
    take(key) {
      const { owner, readOnce } = ownerOfHash(key.name.toString());
      const hash = readOnce ? traits.readOnceHash : traits.hash;
      draft.owner = builder.owners.internText(owner);
      if (builder.ownerTotals.traitsOf(draft.owner) & hash) return undefined;
      builder.ownerTotals.addTraits(draft.owner, hash);
      draft.readOnce = Number(readOnce);
      hashExpiry = key.expiresAt;
      return { field };
    },
  };
}
