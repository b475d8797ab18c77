import { isRedacted } from '../../case/share/redacted.ts';
import { bytes, defineMessage } from '../../model/message.ts';
import { plain } from '../../model/tagged.ts';
import type { OpenCase } from '../open-case.ts';
import type { CaseSummary, JudgementResult } from '../results.ts';
import { withEntryNames } from './entries.ts';
import { sourceSummary } from './sources.ts';
import { requestsAlone, storesIn } from './stores.ts';

const redactedNotice = defineMessage('summary.redacted', {
  en: 'This case is redacted. Times, sizes and findings are those of the original, but GUIDs, secret key names and the contents of values are stand-ins.',
  ja: 'これは共有用ケースです。時刻、サイズ、検出事項は元のデータと同じですが、GUID、秘密のキー名、値の内容は代替の値に置き換えてあります。',
});

export function summaryOf({
  file,
  application,
  saved,
  replica,
  study,
  settings,
  notices,
}: OpenCase): CaseSummary {
  const entries = replica.number('SELECT sum(entries) FROM pages') ?? 0;
  const owners =
    study.sessions?.count() ?? replica.number('SELECT count(*) FROM owners WHERE entries > 0') ?? 0;
  const size = replica.number('SELECT sum(bytes) FROM keys') ?? 0;
  const terms = Object.entries(application.terms).map(([name, say]) => [
    name,
    say({ entries, owners, size: bytes(size) }),
  ]);
  return {
    name: plain(file.name),
    application: plain(application.id),
    terms: Object.fromEntries(terms) as CaseSummary['terms'],
    offers: {
      history: application.historian?.hasLog(study) ?? false,
      timeline: application.timeline !== undefined,
      preflight: application.preflight !== undefined,
      sessions: study.sessions !== undefined,
      people: application.hasPeople,
      keyQuestions: application.investigator.keyAsks !== undefined,
      watch: application.connections !== undefined,
      renamedOwners: application.preflight?.renaming !== undefined,
    },
    backend: study.backend ?? null,
    saved,
    partial: replica.sources.some((source) => source.state === 'partial'),
    entries,
    owners,
    bytes: size,
    stores: storesIn(replica),
    requestsAlone: requestsAlone(replica),
    sources: replica.sources.map(sourceSummary),
    settings: application.settings.view(settings),
    notices: [
      ...(isRedacted(replica) ? [redactedNotice()] : []),
      ...Object.values(settings).flatMap(({ pressing, basis }) => (pressing && basis) || []),
      ...(study.mismatch ? [study.mismatch] : []),
      ...(study.limits?.() ?? []),
      ...notices,
    ],
  };
}

export const judgementOf = (open: OpenCase): JudgementResult => ({
  ...open.judgement,
  findings: withEntryNames(open, open.judgement.findings),
});
