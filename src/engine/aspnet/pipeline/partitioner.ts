import { isRedacted } from '../../case/share/redacted.ts';
import type {
  ByBitness,
  Partitioner,
  PartitionReport,
  Placement,
  Repartition,
} from '../../model/partition.ts';
import { defineRefusal } from '../../model/refusal.ts';
import { code, type Labelled } from '../../model/tagged.ts';
import { partitionOf, type Bitness } from '../partition.ts';
import type { AspNetStudy } from '../study.ts';
import { findSession } from './from-case.ts';

const limits = { stores: 1000, batch: 5000, examples: 20 };

const badCount = defineRefusal('bad-store-count', {
  cause: {
    en: 'A number of stores is a whole number from 1 to {limit, number}.',
    ja: '保存先の数は、1 から {limit, number} までの整数で指定します。',
  },
  wayOut: { en: 'Give numbers such as 2 and 3.', ja: '2 や 3 のような値を指定してください。' },
});

const redacted = defineRefusal('redacted-ids', {
  cause: {
    en: "This case is redacted: its session ids are stand-ins, and a session's store follows from its real id.",
    ja: '共有用ケースでは、セッション ID が置き換えられています。保存先の計算には実際の ID が必要です。',
  },
  wayOut: { en: 'Run this on the original case.', ja: '元のケースで実行してください。' },
});

const badId = defineRefusal('unknown-session', {
  cause: {
    en: 'That is neither a session id nor the alias of a session in the case.',
    ja: 'セッション ID の形式ではなく、ケース内のセッションの別名でもありません。',
  },
  wayOut: {
    en: "Give the id as the cookie has it, without the application's suffix.",
    ja: 'Cookie と同じ形の ID（アプリケーションの接尾辞なし）を指定してください。',
  },
});

const both = <Value>(each: (bitness: Bitness) => Value): ByBitness<Value> => ({
  x86: each('x86'),
  x64: each('x64'),
});

function check({ from, to }: Repartition): void {
  if (![from, to].every((count) => Number.isInteger(count) && count >= 1 && count <= limits.stores))
    throw badCount({ limit: limits.stores });
}

const storesOf = (id: string, { from, to }: Repartition) =>
  both((bitness) => ({ from: partitionOf(id, from, bitness), to: partitionOf(id, to, bitness) }));

const placement = (text: string, id: Labelled, change: Repartition): Placement => ({
  id,
  ...storesOf(text, change),
});

/** ASP.NET Core has no partition resolver, so its sessions are left out. */
const batch = `
  SELECT s.id, o.name, coalesce(s.expires < iif(s.store, ?, ?), 0) AS expired
  FROM asp_sessions s JOIN owners o ON o.id = s.owner
  WHERE s.id > ? AND s.layout <> 'core' ORDER BY s.id LIMIT ${String(limits.batch)}`;

function* survey(
  { from, to }: Repartition,
  { replica, names, capturedAt }: AspNetStudy,
): Generator<void, PartitionReport> {
  check({ from, to });
  if (isRedacted(replica)) throw redacted();
  const zeros = (count: number) => both(() => new Array<number>(count).fill(0));
  const report: PartitionReport = {
    from,
    to,
    sessions: 0,
    expired: 0,
    stranded: both(() => 0),
    before: zeros(from),
    after: zeros(to),
    strandedByBitness: 0,
    examples: [],
  };
  const add = (counts: number[], store: number) => (counts[store] = (counts[store] ?? 0) + 1);
  for (let after: number | undefined = 0; after !== undefined; yield) {
    const rows: { id: number; name: string; expired: number }[] = replica.rows(
      batch,
      capturedAt.redis,
      capturedAt.rdb,
      after,
    );
    after = rows.at(-1)?.id;
    for (const { name, expired } of rows) {
      report[expired ? 'expired' : 'sessions']++;
      if (expired) continue;
      const stores = storesOf(name, report);
      for (const bitness of ['x86', 'x64'] as const) {
        add(report.before[bitness], stores[bitness].from);
        add(report.after[bitness], stores[bitness].to);
        if (stores[bitness].from !== stores[bitness].to) report.stranded[bitness]++;
      }
      if (stores.x86.from !== stores.x64.from) report.strandedByBitness++;
      if (report.examples.length < limits.examples)
        report.examples.push({ id: names.owner(name), ...stores });
    }
  }
  return report;
}

function place(typed: string, change: Repartition, study: AspNetStudy): Placement {
  check(change);
  const owner = findSession(study, typed)?.owner;
  if (owner !== undefined && isRedacted(study.replica)) throw redacted();
  if (owner !== undefined && owner !== typed) return placement(owner, study.names.owner(owner), change);
  // A mistyped alias must not be hashed as if it were an id.
  if (owner === undefined && (/^[a-z]+-\d+(?:#\d+)?$/.test(typed) || !/^\S{1,80}$/.test(typed)))
    throw badId();
  return placement(typed, code(typed), change);
}

export const partitioner: Partitioner<AspNetStudy> = { place, survey };
