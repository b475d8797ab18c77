import type { CaseBuilder, EntryDraft } from '../../case/load/builder.ts';
import { keyKindOf } from '../catalog/index.ts';
import type { KeyKind, KeyKindId } from '../catalog/key-kind.ts';
import { traits } from '../facts.ts';
import type { UsersOfOwners } from './users-of-owners.ts';

const traitOf: Partial<Record<KeyKindId, keyof typeof traits.rdb>> = {
  'start-time': 'times',
  'last-access-time': 'times',
  ticket: 'ticket',
  'user-area': 'userArea',
};

export type AddEntry = (draft: EntryDraft, bytes: Buffer, start: number, end: number) => void;

/** The one way into the case for a value from either store. */
export function entryAdder(builder: CaseBuilder, users: UsersOfOwners): AddEntry {
  const kinds = new Map<number, { kind: KeyKind; rdb: number; redis: number }>();
  return (draft, bytes, start, end) => {
    let known = kinds.get(draft.key);
    if (!known) {
      const kind = keyKindOf(builder.keys.text(draft.key));
      const trait = traitOf[kind.id] ?? 'other';
      known = { kind, rdb: traits.rdb[trait], redis: traits.redis[trait] };
      kinds.set(draft.key, known);
    }
    clearFacts(draft);
    known.kind.derive?.(draft, bytes, start, end);
    const login = known.kind.id === 'ticket' ? draft.details?.login : undefined;
    if (typeof login === 'string') users.holdsTicket(draft.owner, login);
    builder.addTraits(draft.owner, draft.store === 'rdb' ? known.rdb : known.redis);
    builder.addEntry(draft, bytes, start, end);
  };
}

function clearFacts(draft: EntryDraft): void {
  draft.marks = 0;
  draft.moment = draft.details = null;
}
