import type { SourceRecord } from '../../case/source.ts';
import { plain, type Labelled } from '../../model/tagged.ts';
import { disclose } from '../../report/disclose.ts';
import type { Audience } from '../../report/disclosed.ts';
import { fileNameVetter, type VetName } from '../../report/free-text.ts';
import { settle } from '../../report/settle.ts';
import { withhold } from '../../report/withhold.ts';
import type { OpenCase } from '../open-case.ts';
import type { CaseSummary, SourceSummary } from '../results.ts';

/** A file that merely lay in the folder is no source, and its name is nobody's business. */
export const mattered = ({
  state,
  named,
  problem,
}: Pick<SourceSummary, 'state' | 'named' | 'problem'>): boolean =>
  state !== 'unused' || named || problem !== null;

/** Customers' files are often named after the person who complained, or the table. */
export const namesIn = (...cases: Pick<OpenCase, 'application' | 'study'>[]): VetName =>
  fileNameVetter(
    cases.flatMap(({ application, study }) => [...(application.sharing.privateNames?.(study) ?? [])]),
  );

export const sourcesOf = ({ sources }: Pick<CaseSummary, 'sources'>, vetName: VetName) =>
  sources.filter(mattered).map((source) => ({
    ...source,
    name: vetName(source.name.text),
    remarks: [...(source.problem ? [source.problem.cause] : []), ...source.notices],
  }));

/** The description of a source as a shareable case holds it. */
export function sharedSource(source: SourceRecord, vetName: VetName, aliasKey: string): SourceRecord {
  const { format, compression, dbms, serverVersion, capturedAt, live, utcOffset, logsFrom, excerpt } = source;
  const { size, sha256, named, store, storeComplete, loaded, skipped, rejected, context, state } = source;
  const outside = (value: Labelled) => withhold(value, 'outside', aliasKey).text;
  const name = disclose(
    vetName(source.name),
    { language: 'en', audience: 'outside', form: 'text' },
    aliasKey,
  );
  return {
    ...{ format, compression, dbms, serverVersion, capturedAt, live, utcOffset, logsFrom, excerpt },
    ...{ name, size, sha256, named, store, storeComplete, loaded, skipped, rejected, context, state },
    problem: source.problem && { ...settle(source.problem, outside), file: plain(name), choices: undefined },
    notices: settle(source.notices, outside),
  };
}

/** Whoever asks, a report is written for someone outside. */
export const audienceOf = (withNames: boolean | undefined): Audience =>
  withNames === true ? 'outside-with-names' : 'outside';
