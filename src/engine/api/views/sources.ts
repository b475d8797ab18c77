import type { SourceRecord } from '../../case/source.ts';
import { plain } from '../../model/tagged.ts';
import type { SourceSummary } from '../results.ts';

const plainIfAny = (text: string | null | undefined) => (text ? plain(text) : null);

const isExcerpt = ({ store, storeComplete, context }: SourceRecord) =>
  (store !== null && !storeComplete) || context.some(({ complete }) => !complete);

export function sourceSummary(source: SourceRecord): SourceSummary {
  const { size, named, skipped, rejected, state, problem, notices } = source;
  const contextRows = source.context.reduce((sum, { rows }) => sum + rows, 0);
  const loaded = source.loaded + (source.store === null ? contextRows : 0);
  return {
    name: plain(source.name),
    format: plainIfAny(source.format),
    compression: plainIfAny(source.compression),
    size,
    sha256: plainIfAny(source.sha256),
    live: source.live ?? false,
    logsFrom: source.logsFrom ?? null,
    named,
    read: loaded + skipped + rejected,
    loaded,
    skipped,
    rejected,
    context: source.context.map((count) => ({ ...count, table: plain(count.table) })),
    state: state === 'whole' && isExcerpt(source) ? 'excerpt' : state,
    doubted: (source.doubted ?? []).map(plain),
    problem,
    notices,
  };
}
