import { groupsOf } from '../../model/groups.ts';
import { oncePer } from '../../model/once-per.ts';
import { minute } from '../../model/wall-time.ts';
import { keyKindOf } from '../catalog/index.ts';
import type { Ledger } from '../history/ledger.ts';
import { isAlive, type Life } from '../history/records.ts';
import { unloggedPrefix } from '../names.ts';
import { fieldOf, hashOf } from '../store/field.ts';
import { hashMemory } from './redis-memory.ts';

export interface Peak {
  entries: number;
  /** `MEMORY USAGE` summed over Redis's hashes; in a database, the bytes of the rows' texts. */
  bytes: number;
  /** When there were most entries. */
  time: number;
}

const mostMoments = 50_000;

/** The log does not tell every value, so such a one is as large as the captured ones of its kind. */
function valueSizes({ plan }: Ledger): (life: Life) => number {
  const usual = new Map(
    plan.study.replica
      .rows<{ kind: string; size: number }>(
        'SELECT kind, sum(bytes) / sum(entries) AS size FROM keys WHERE entries > 0 GROUP BY kind',
      )
      .map(({ kind, size }) => [kind, size]),
  );
  return ({ key, value, owner }) =>
    value === '' || owner === '@AspNetCoreDataProtectionKeys'
      ? (usual.get(keyKindOf(key).id) ?? value.length)
      : Buffer.byteLength(value);
}

/** A GUID that the replay made up stands for one of 32 digits. */
const ownerLength = ({ owner }: Life) => (owner.startsWith(unloggedPrefix) ? 32 : Buffer.byteLength(owner));

function bytesOf(lives: Life[], sizeOf: (life: Life) => number): number {
  const rows = lives.filter(({ store }) => store === 'rdb');
  const hashes = groupsOf(
    lives.filter(({ store }) => store === 'redis'),
    ({ owner, readOnce }) => hashOf(owner, readOnce),
  );
  let bytes = rows.reduce((sum, life) => sum + ownerLength(life) + fieldOf(life).length + sizeOf(life), 0);
  for (const [name, fields] of hashes) {
    const nameLength = fields[0] ? name.length - fields[0].owner.length + ownerLength(fields[0]) : 0;
    bytes += hashMemory(
      nameLength,
      fields.map((life) => [Buffer.byteLength(fieldOf(life)), sizeOf(life)]),
    );
  }
  return bytes;
}

/** The moment at which the weights of the living values add up to most. */
function fullest({ first, last }: Ledger, lives: Life[], weightOf: (life: Life) => number): number {
  const step = Math.max(minute, (last - first) / mostMoments);
  const moments = Math.ceil((last - first) / step) + 1;
  const changes = new Float64Array(moments + 1);
  const add = (time: number, weight: number) => {
    const at = Math.min(moments, Math.max(0, Math.ceil((time - first) / step)));
    changes[at] = (changes[at] ?? 0) + weight;
  };
  for (const life of lives) {
    const weight = weightOf(life);
    add(life.since, weight);
    add(life.end?.time ?? Infinity, -weight);
  }
  let [sum, most, best] = [0, 0, 0];
  for (const [at, change] of changes.entries()) if ((sum += change) > most) [most, best] = [sum, at];
  return first + best * step;
}

/** Captured rows that are older than the log and that no request touched. They lay there all along. */
function untouched({ plan, real, first, lives }: Ledger): { entries: number; bytes: number } {
  const { replica, backend } = plan.study;
  if (backend === 'redis' || real?.plan.study.backend === 'redis') return { entries: 0, bytes: 0 };
  const touched = lives.flatMap(({ entry, since }) => (entry !== undefined && since < first ? entry : []));
  const [totals = { entries: 0, bytes: 0 }] = replica.rows<{ entries: number; bytes: number }>(
    `SELECT count(*) AS entries, total(size) AS bytes FROM entries
     WHERE store = 0 AND time < ? AND id NOT IN (SELECT value FROM json_each(?))`,
    first,
    JSON.stringify(touched),
  );
  return totals;
}

/** How large the session store grows in a replay. */
export const peakOf = oncePer((ledger: Ledger): Peak => {
  const { backend } = ledger.plan.study;
  const lives = ledger.lives.filter(({ store }) => store === backend);
  const sizeOf = valueSizes(ledger);
  const aliveAt = (time: number) => lives.filter((life) => isAlive(life, time));
  const time = fullest(ledger, lives, () => 1);
  const most = aliveAt(time);
  const heaviest = aliveAt(fullest(ledger, lives, (life) => life.value.length + 64));
  const older = untouched(ledger);
  const bytes = Math.max(bytesOf(most, sizeOf), bytesOf(heaviest, sizeOf));
  return { entries: most.length + older.entries, bytes: bytes + older.bytes, time };
});
