import { isoIn } from '../../case/zone.ts';
import type { Entry, Facts } from '../../model/entry.ts';
import { defineMessages } from '../../model/message.ts';
import type { PastStore, PastValue } from '../../model/past.ts';
import { plain } from '../../model/tagged.ts';
import { wallText } from '../../model/wall-time.ts';
import { keyKindOf, ownerKindOf, pageOf, userIdOf } from '../catalog/index.ts';
import type { KeyKindId } from '../catalog/key-kind.ts';
import { marks } from '../facts.ts';
import { ledgerOf } from '../history/index.ts';
import type { Ledger } from '../history/ledger.ts';
import { writtenAt } from '../history/lives.ts';
import { isGuessed, reconcile } from '../history/reconcile.ts';
import { isAlive, ownerAt, type Life } from '../history/records.ts';
import { slack } from '../history/unnamed.ts';
import { unloggedPrefix } from '../names.ts';
import type { PleasanterStudy } from '../study.ts';
import { writtenBy } from './past-writes.ts';

const say = defineMessages('past', {
  notice: {
    en: 'This is the store at {time}, as far as the log tells. Ages take that moment for the capture.{edge, select, before { The log begins later, at {first}, so only what lasted until the capture is known.} early { The log begins at {first}: what was written before then and has gone since is missing.} after { Nothing later is known.} late { The log ends at {last}: what was written or deleted between then and that moment is not known.} other {}}',
    ja: '{time} 時点の保存値を、ログから分かる範囲で再現しています。経過時間は、この時点を取得時刻とみなして表示します。{edge, select, before {ログは {first} からのため、取得時点まで残っていた値しか分かりません。} early {ログは {first} からのため、それ以前に書き込まれて後に消えた値は含まれません。} after {これより後のことは分かりません。} late {ログは {last} までのため、それ以降の書き込みや削除は反映されていません。} other {}}',
  },
});

/** The kinds whose value follows from the requests. The replay makes up the others'. */
const rebuilt: KeyKindId[] = ['view', 'link-view', 'temp-file'];

type Known = Pick<Entry, 'store' | 'owner' | 'key' | 'page' | 'readOnce'> & {
  user: number | undefined;
  written: number | null;
  created: number | null;
  value: string | null;
};

const slotOf = ({ store, owner, key, page }: Pick<Entry, 'store' | 'owner' | 'key' | 'page'>) =>
  JSON.stringify([store, owner, key, page]);

/** The captured entries tell the GUIDs that the log does not. */
function ownersFound({ lives, plan }: Ledger): Map<string, string> {
  return new Map(
    lives.flatMap(({ owner, entry }) => {
      const found =
        entry !== undefined && owner.startsWith(unloggedPrefix) && plan.study.replica.entry(entry);
      return found ? [[owner, found.owner] as const] : [];
    }),
  );
}

function fromLog(ledger: Ledger, time: number): Known[] {
  const { replica } = ledger.plan.study;
  const owners = ownersFound(ledger);
  const known = (life: Life): Known => {
    const { store, key, page, readOnce, session, holder, entry } = life;
    const owner = session && holder === 'browser' ? ownerAt(session, time) : life.owner;
    const value = entry === undefined ? life.value : replica.value(entry);
    return {
      ...{ store, key, page, readOnce, owner: owners.get(owner) ?? owner },
      user: session?.browser?.userId ?? life.visit?.userId,
      written: writtenBy(ledger, life, time),
      created: life.created,
      value: rebuilt.includes(keyKindOf(key).id) ? value : null,
    };
  };
  return ledger.lives.filter((life) => isAlive(life, time) && !isGuessed(life)).map(known);
}

/** Rows that had been made by then, and have been written since. */
const fromCapture = ({ replica }: PleasanterStudy, time: number): Known[] =>
  [...replica.entries({ store: 'rdb', where: 'e.time > ? AND e.created <= ?', params: [time, time] })].map(
    (entry) => ({ ...entry, user: undefined, written: null, created: entry.createdTime, value: null }),
  );

function factsOf(key: string, value: string | null): number {
  if (value === null) return marks.untold;
  const [facts, bytes]: [Facts, Buffer] = [{ marks: 0, moment: null, details: null }, Buffer.from(value)];
  keyKindOf(key).derive?.(facts, bytes, 0, bytes.length);
  return facts.marks;
}

function filed({ names }: PleasanterStudy, known: Known, time: number | null): PastValue {
  const { store, owner, key, page, readOnce, value } = known;
  const [kind, place, name] = [keyKindOf(key), pageOf(page), names.owner(owner)];
  const isUnnamed = owner.startsWith(unloggedPrefix);
  const isTicket = kind.id === 'ticket';
  return {
    ...{ store, readOnce, value, time, userArea: kind.id === 'user-area', marks: factsOf(key, value) },
    created: store === 'rdb' ? known.created : null,
    owner: {
      name: name.text,
      kind: isUnnamed ? (isTicket ? 'ticket' : 'browser') : ownerKindOf(owner, isTicket).id,
      alias: name.tag === 'shown' ? null : 'owner-?',
      of: userIdOf(owner) ?? (known.user || null),
    },
    key: {
      name: key,
      kind: kind.id,
      alias: kind.aliasPrefix === undefined ? null : `${kind.aliasPrefix}?`,
      of: kind.siteOf?.(key) ?? null,
    },
    page: { name: page, kind: '', alias: place.plain ? null : 'page-?', of: place.siteId },
  };
}

export function storeAt(study: PleasanterStudy, asked: number): PastStore {
  const { replica, clock, backend, settings } = study;
  const ledger = ledgerOf(study);
  const logEnds = reconcile(ledger)?.logEnds ?? Infinity;
  const time = Math.min(asked, Math.max(ledger.last, clock.toDatabase(clock.capturedAt[backend])) + slack);
  const instant = clock.fromDatabase(time);
  const isUnchanged = ({ store, owner, key, page }: Known) =>
    [...replica.entries({ store, owner })].some(
      (entry) => entry.key === key && entry.page === page && (writtenAt(study, entry) ?? Infinity) <= time,
    );
  const slots = new Map(
    [...fromCapture(study, time), ...fromLog(ledger, time)].map((each) => [slotOf(each), each]),
  );
  const changed = [...slots.values()].filter((each) => !isUnchanged(each));
  // Redis dates only a whole hash, by its last write.
  const hashes = new Map<string, number>();
  for (const { owner, written } of changed)
    if (written !== null) hashes.set(owner, Math.max(hashes.get(owner) ?? written, written));
  const expiryOf = (written: number | undefined) =>
    written === undefined ? null : clock.fromDatabase(written) + clock.retention;
  const edge =
    time < ledger.first
      ? 'before'
      : time > logEnds
        ? 'late'
        : time < asked
          ? 'after'
          : time < ledger.first + 2 * clock.retention
            ? 'early'
            : '';
  return {
    time,
    settings: { ...settings, capturedAt: { value: isoIn(instant, clock.databaseZone), origin: 'given' } },
    unchanged: { where: 'e.time <= iif(e.store, ?, ?)', params: [instant + clock.retention, time] },
    values: changed.map((each) =>
      filed(study, each, each.store === 'rdb' ? each.written : expiryOf(hashes.get(each.owner))),
    ),
    notice: say.notice({
      time: plain(wallText(time)),
      first: plain(wallText(ledger.first)),
      last: plain(wallText(ledger.last)),
      edge: plain(edge),
    }),
  };
}
