import { keyKindOf } from '../catalog/index.ts';
import type { Ledger } from '../history/ledger.ts';
import { expiryOf, indexAfter, ownerAt, type Life } from '../history/records.ts';

function lastRequest({ plan }: Ledger, { session }: Life, time: number): number | null {
  if (!session) return null;
  if (session.last <= time) return session.last;
  const sql =
    'SELECT max(time) FROM requests WHERE owner = (SELECT id FROM owners WHERE name = ?) AND time <= ?';
  return plan.study.replica.number(sql, ownerAt(session, time), time);
}

/** A list writes back the view that it has read. */
function lastRead(ledger: Ledger, life: Life, time: number): number {
  const reads = ledger.people.get(life.visit?.userId ?? 0)?.reads[keyKindOf(life.key).id] ?? [];
  for (let at = indexAfter(reads, time) - 1, read; (read = reads[at]) && read.time > life.since; at--)
    if (read.got === life) return read.time;
  return life.since;
}

function lastIssue(ledger: Ledger, life: Life, time: number): number | null {
  for (const login of ledger.logins()) if (login.life === life) return expiryOf(login, time).issued;
  return null;
}

/** A value's last write up to a time. The ledger keeps only its very last, so the rest are found from the requests. */
export function writtenBy(ledger: Ledger, life: Life, time: number): number | null {
  if (life.written <= time) return life.written;
  const kind = keyKindOf(life.key).id;
  if (kind === 'last-access-time') return lastRequest(ledger, life, time);
  if (kind === 'ticket') return lastIssue(ledger, life, time);
  return kind === 'view' || kind === 'link-view' ? lastRead(ledger, life, time) : null;
}
