import type { Entry } from '../../../model/entry.ts';
import { defineMessage } from '../../../model/message.ts';
import { plain } from '../../../model/tagged.ts';
import { slack } from '../../history/unnamed.ts';
import { keepsRingInStore } from '../../store/key-ring.ts';
import { advice } from '../causes/advice.ts';
import { lacks, needs } from '../causes/lacking.ts';
import { logins } from '../causes/logins.ts';
import { lost } from '../causes/losses.ts';
import type { Inquiry } from '../inquiry.ts';
import { momentsOf, type Fate, type Trail } from '../trail.ts';
import { roughly } from '../typed-time.ts';

const everyones = defineMessage('noun.all-logins', { en: 'Every login', ja: '全員のログイン' });

function fateOf(inquiry: Inquiry, keys: Entry[]): Fate {
  const { study, when, ledger, agreement } = inquiry;
  const { backend, clock, replica } = study;
  if (clock.retention <= 0) return logins.noRetention({});
  const until = when === null ? inquiry.captured + slack : when + roughly;
  const firstLogin = [...ledger.logins()].reduce(
    (earliest, { since }) => Math.min(earliest, since),
    Infinity,
  );
  const upsets = (['key-ring', 'store-lost', 'store-change'] as const).flatMap((kind) =>
    ledger.between(kind, firstLogin, until),
  );
  const upset = upsets.sort((a, b) => a.time - b.time).at(-1);
  // The first key after a change of back end is part of that change.
  const [previous] = upsets.slice(-2);
  const change = [upset, previous].find(
    (each) => each?.kind === 'store-change' && upset?.kind !== 'store-lost',
  );
  const at = (time: number) => [{ at: inquiry.stamp(time), what: everyones() }, time] as const;
  if (change) return logins.storeChanged({ store: plain(change.detail ?? '') }, change.time);
  const lostAt = upset?.kind === 'store-lost' ? upset.time : agreement?.lostAfter;
  if (lostAt !== undefined) return { ...lost.storeLost(...at(lostAt)), user: advice.logInAgain() };
  if (upset)
    return (ledger.plan.storeAt(upset.time) === 'redis' ? logins.ringReplaced : logins.ringUnusable)(
      ...at(upset.time),
    );
  if (!keepsRingInStore(study)) return logins.ringElsewhere({});
  if (replica.coverage(backend) !== 'whole') return lacks('store', needs[backend]());
  const made = keys.flatMap(({ store, details }) =>
    store === backend && details?.created ? clock.toDatabase(Number(details.created)) : [],
  );
  if (backend === 'redis' && made.length === 0 && when === null) return logins.ringGone({});
  if (backend === 'redis' && ledger.first === Infinity) return lacks('lifetime', needs.log());
  if (made.length === 0) return lacks('store', needs.parameters());
  const replaced = ledger.plan.keys.findLast(
    ({ time, replaces }) => replaces && time <= until && time > Math.min(...made) + roughly,
  );
  return replaced ? logins.ringUnusable(...at(replaced.time)) : logins.ringSound(...at(Math.min(...made)));
}

export function everyoneLoggedOut(inquiry: Inquiry): Trail {
  const keys = [...inquiry.study.replica.entries({ keyKinds: ['protection-key'], orderBy: 'e.moment DESC' })];
  return {
    fate: fateOf(inquiry, keys),
    kinds: ['protection-key', 'ticket'],
    owner: '@AspNetCoreDataProtectionKeys',
    entries: keys.slice(0, 6),
    moments: () =>
      momentsOf(inquiry.ledger.events.filter(({ kind }) => kind === 'key-ring' || kind === 'store-lost')),
    story: { write: [], look: [{ op: 'request', url: '/', kind: 'page' }] },
  };
}
