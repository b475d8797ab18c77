import { blankDraft, type CaseBuilder, type EntryDraft } from '../../case/load/builder.ts';
import { memoOf } from '../../case/load/byte-memo.ts';
import { keyKindOf, keyKinds } from '../catalog/index.ts';
import type { KeyKind, KeyKindId } from '../catalog/key-kind.ts';
import { marks, traits } from '../facts.ts';
import type { Switchers } from './switchers.ts';
import type { TicketHolders } from './ticket-holders.ts';

const traitOf: Partial<Record<KeyKindId, keyof typeof traits.rdb>> = {
  'start-time': 'times',
  'last-access-time': 'times',
  ticket: 'ticket',
  'user-area': 'userArea',
};

/** `mayBeCut` is the reader's suspicion, which a ticket that reads to its end refutes. */
export type AddEntry = (
  draft: EntryDraft,
  bytes: Buffer,
  start: number,
  end: number,
  mayBeCut?: boolean,
) => void;

type Derive = Required<KeyKind>['derive'];

/** Most stored views are one of a few, such as the empty one. Their facts are marks alone. */
const oftenAlike: KeyKindId[] = ['view', 'link-view'];

function remembering(kind: KeyKind): Derive {
  const derived = blankDraft('rdb');
  const marksOf = memoOf((bytes, start, end) => {
    clearFacts(derived);
    kind.derive?.(derived, bytes, start, end);
    return derived.marks;
  });
  return (facts, bytes, start, end) => {
    facts.marks = marksOf(bytes, start, end);
  };
}

/** The one way into the case for a value from either store. */
export function entryAdder(builder: CaseBuilder, holders: TicketHolders, switchers: Switchers): AddEntry {
  const kinds = new Array<
    { kind: KeyKind; derive: Derive | undefined; rdb: number; redis: number } | undefined
  >();
  const derivers = new Map(
    keyKinds.filter(({ id }) => oftenAlike.includes(id)).map((kind) => [kind, remembering(kind)]),
  );
  return (draft, bytes, start, end, mayBeCut = false) => {
    let known = kinds[draft.key];
    if (!known) {
      const kind = keyKindOf(builder.keys.text(draft.key));
      const trait = traitOf[kind.id] ?? 'other';
      known = {
        kind,
        derive: derivers.get(kind) ?? kind.derive?.bind(kind),
        rdb: traits.rdb[trait],
        redis: traits.redis[trait],
      };
      kinds[draft.key] = known;
    }
    clearFacts(draft);
    known.derive?.(draft, bytes, start, end);
    const isUnreadable = (draft.marks & marks.unreadable) !== 0;
    const isCut = mayBeCut
      ? isUnreadable || known.kind.id !== 'ticket'
      : isUnreadable && isResavedDate(known.kind, bytes.toString('latin1', start, end));
    if (isCut) {
      clearFacts(draft);
      draft.marks = marks.cut;
    }
    const login = known.kind.id === 'ticket' ? draft.details?.login : undefined;
    if (typeof login === 'string') holders.holdsTicket(draft.owner, login);
    if (known.kind.id === 'switch-login') switchers.holdsSwitch(draft.owner, draft.creator);
    builder.ownerTotals.addTraits(draft.owner, draft.store === 'rdb' ? known.rdb : known.redis);
    builder.addEntry(draft, bytes, start, end);
  };
}

/** A spreadsheet saves these without their seconds, or as its count of days. */
const isResavedDate = ({ id }: KeyKind, text: string) =>
  traitOf[id] === 'times' && /^(?:\d+[/.-]\d+[/.-]\d+ \d\d?:\d\d|\d{5}\.\d+)$/.test(text);

function clearFacts(draft: EntryDraft): void {
  draft.marks = 0;
  draft.moment = draft.details = null;
}
