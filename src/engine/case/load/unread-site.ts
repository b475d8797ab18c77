import { defineRefusal } from '../../model/refusal.ts';
import type { Input } from '../../read/index.ts';
import { blankRecord, type SourceRecord } from '../source.ts';
import { isSitesOwn } from './assets.ts';
import { commonFolder, foldersOf, isUnder } from './site-files.ts';
import type { ReadSource } from './sources.ts';

const notExamined = defineRefusal('site-not-examined', {
  cause: {
    en: 'The site’s code and configuration were not examined. That is done for ASP.NET and ASP.NET Core sites, and not for Pleasanter.',
    ja: 'このサイトのコードと構成ファイルは調べていません。対象は ASP.NET と ASP.NET Core のサイトで、プリザンターは対象外です。',
  },
  wayOut: {
    en: 'Nothing is needed: the stored sessions are judged without them.',
    ja: '対応は不要です。保存されているセッションは、これらのファイルなしで判定します。',
  },
});

const marksCoreSite = ({ name, named }: Input) => !named && /\.csproj$|^appsettings\.json$/i.test(name);

/**
 * A site that no application took, as one source in place of its files. `gathered` are those that were set aside
 * to be examined, and so are not among `sources`.
 */
export function unreadSite(
  gathered: Input[],
  sources: ReadSource[],
): { record: SourceRecord; others: ReadSource[] } | undefined {
  const marks = [...gathered, ...sources.map(({ input }) => input).filter(marksCoreSite)];
  if (marks.length === 0) return undefined;
  const root = commonFolder(marks.map(foldersOf));
  const isOwn = ({ input, sink: { record } }: ReadSource) =>
    !record.named && isSitesOwn(record) && isUnder(foldersOf(input), root);
  const files = [...gathered, ...sources.filter(isOwn).map(({ input }) => input)];
  const [name, size] = [root.at(-1) ?? 'site', files.reduce((sum, file) => sum + (file.size ?? 0), 0)];
  const { problem } = notExamined().inFile(name);
  return {
    record: { ...blankRecord({ name, size, named: true }), format: 'site', skipped: files.length, problem },
    others: sources.filter((source) => !isOwn(source)),
  };
}
