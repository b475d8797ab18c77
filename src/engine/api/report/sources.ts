import type { SourceRecord } from '../../case/source.ts';
import { just, type Message } from '../../model/message.ts';
import { personal, plain, type Labelled } from '../../model/tagged.ts';
import { disclose } from '../../report/disclose.ts';
import { vetFileName } from '../../report/free-text.ts';
import { settle } from '../../report/settle.ts';
import { withhold } from '../../report/withhold.ts';
import type { CaseSummary } from '../results.ts';

/** A file that merely lay in the folder is no source, and its name is nobody's business. */
export const mattered = ({
  state,
  named,
  problem,
}: Pick<SourceRecord, 'state' | 'named' | 'problem'>): boolean =>
  state !== 'unused' || named || problem !== null;

/** A live store is named by its address. */
const sourceName = (name: string, live = false): Message =>
  live ? just(personal('host', name)) : vetFileName(name);

type Summary = Pick<CaseSummary, 'name' | 'sources'>;

export const caseName = ({ name, sources }: Summary): Message =>
  sourceName(
    name.text,
    sources.some(({ live }) => live),
  );

export const sourcesOf = ({ sources }: Summary) =>
  sources.filter(mattered).map((source) => ({
    ...source,
    name: sourceName(source.name.text, source.live),
    remarks: [...(source.problem ? [source.problem.cause] : []), ...source.notices],
  }));

/** The description of a source as a shareable case holds it. */
export function sharedSource(source: SourceRecord, aliasKey: string): SourceRecord {
  const { format, compression, dbms, serverVersion, capturedAt, live, utcOffset, logsFrom } = source;
  const { size, sha256, named, store, storeComplete, loaded, skipped, rejected, context, state } = source;
  const outside = (value: Labelled) => withhold(value, 'outside', aliasKey).text;
  const name = disclose(
    sourceName(source.name, live),
    { language: 'en', audience: 'outside', form: 'text' },
    aliasKey,
  );
  return {
    ...{ format, compression, dbms, serverVersion, capturedAt, live, utcOffset, logsFrom },
    ...{ name, size, sha256, named, store, storeComplete, loaded, skipped, rejected, context, state },
    problem: source.problem && { ...settle(source.problem, outside), file: plain(name), choices: undefined },
    notices: settle(source.notices, outside),
  };
}
