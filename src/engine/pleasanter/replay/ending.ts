import { isRedacted } from '../../case/share/redacted.ts';
import type { Entry } from '../../model/entry.ts';
import type { Ending, SlotChange } from '../../model/simulation.ts';
import { second } from '../../model/wall-time.ts';
import type { Labels } from '../simulator/labels.ts';
import { fieldOf, hashOf } from '../store/field.ts';
import type { PleasanterStudy } from '../study.ts';
import { isSessionHash, itemOf, type Journal } from './journal.ts';

/** A log dates a command a moment apart from when Redis works out its expiry. */
const expirySlack = 2 * second;

const order = "change IN ('same', 'lapsed'), hash, field";

interface Replayed {
  value: string;
  expires: number | null;
}

/** A redacted case holds neither the names nor the values that a log has. */
const captureIn = ({ replica }: PleasanterStudy): Ending['capture'] =>
  isRedacted(replica) ? 'none' : replica.coverage('redis');

function changeOf(entry: Entry, replayed: Replayed, { replica }: PleasanterStudy): SlotChange['change'] {
  if (replica.value(entry.id) !== replayed.value) return 'changed';
  const [captured, logged] = [entry.expiresAt, replayed.expires];
  if (captured === null) return logged === null || replica.lacksTtls ? 'same' : 'renewed';
  return logged !== null && Math.abs(captured - logged) <= expirySlack ? 'same' : 'renewed';
}

/** Writes the fields that the log leaves, each against the case's Redis if it has one. */
export function recordEnding(journal: Journal, study: PleasanterStudy, between: () => void): void {
  const { replica, clock } = study;
  const compares = captureIn(study) !== 'none';
  // A log shows nothing of what ran out between its end and the capture.
  const lapsedBy = compares ? clock.capturedAt.redis : null;
  journal.run(
    `INSERT INTO ending SELECT hash, field, value, expires, NULL, iif(expires < ?, 'lapsed', ?)
     FROM hashes CROSS JOIN fields ON hash = name AND until IS NULL`,
    lapsedBy,
    compares ? 'added' : 'same',
  );
  for (const entry of compares ? replica.entries({ store: 'redis' }) : []) {
    between();
    const address = [hashOf(entry.owner, entry.readOnce), fieldOf(entry)] as const;
    if (!isSessionHash(address[0])) continue;
    const [replayed] = journal.rows<Replayed>(
      'SELECT value, expires FROM ending WHERE hash = ? AND field = ? AND value IS NOT NULL',
      ...address,
    );
    journal.run(
      `INSERT INTO ending VALUES (?, ?, NULL, NULL, ?, ?)
       ON CONFLICT DO UPDATE SET entry = excluded.entry, change = excluded.change`,
      ...address,
      entry.id,
      replayed ? changeOf(entry, replayed, study) : 'removed',
    );
  }
  journal.db.exec(`CREATE INDEX ending_in_order ON ending (${order}, change)`);
}

interface Row {
  hash: string;
  field: string;
  value: string | null;
  expires: number | null;
  entry: number | null;
  change: keyof Ending['counts'];
}

export function endingOf(
  journal: Journal,
  study: PleasanterStudy,
  labels: Labels,
  offset: number,
  limit: number,
): Ending {
  const counts = { same: 0, changed: 0, renewed: 0, added: 0, removed: 0, lapsed: 0 };
  const counted = 'SELECT change, count(*) AS count FROM ending GROUP BY change';
  for (const { change, count } of journal.rows<{ change: Row['change']; count: number }>(counted))
    counts[change] = count;
  const rows = journal.rows<Row>(`SELECT * FROM ending ORDER BY ${order} LIMIT ? OFFSET ?`, limit, offset);
  const slots = rows.map(({ hash, field, value, expires, entry: id, change }) => {
    const entry = id === null ? undefined : study.replica.entry(id);
    return {
      change,
      before: entry ? labels.slot({ ...entry, value: study.replica.value(entry.id) }) : null,
      after: value === null ? null : labels.slot(itemOf(hash, field, value, expires)),
    };
  });
  return { capture: captureIn(study), counts, slots };
}
