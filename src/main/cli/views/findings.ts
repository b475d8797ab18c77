import type { Result } from '../../../engine/api/protocol.ts';
import type { Summary } from '../engine.ts';
import { andMore, count, counted, say } from '../language.ts';
import { fields, hanging, heading, styled, table } from '../terminal/layout.ts';
import { groupsView, reconciliationView } from './history.ts';
import { summaryView } from './summary.ts';

type Judgement = Result<'findings', 'text'>;
type Finding = Judgement['findings'][number];

const severities = {
  error: { colour: 'red', en: 'ERROR', ja: 'エラー' },
  warning: { colour: 'yellow', en: 'WARNING', ja: '警告' },
  info: { colour: 'cyan', en: 'INFO', ja: '情報' },
} as const;

/** The JSON has the rest. */
const evidenceShown = 5;

function evidenceRows({ evidence, count: total }: Finding): [string, string][] {
  const shown = evidence.slice(0, evidenceShown);
  const lines = shown.flatMap(({ summary, correction }) => [
    `- ${summary}`,
    ...(correction ? [`  → ${correction}`] : []),
  ]);
  if (lines.length > 0) lines.push(...andMore(total - shown.length));
  return lines.map((line, index) => [index === 0 ? say({ en: 'Evidence', ja: '根拠' }) : '', line]);
}

function findingView(finding: Finding): string[] {
  const severity = severities[finding.severity];
  const badge = styled([severity.colour, 'bold'], `[${say(severity)}]`);
  const id = finding.checklist === undefined ? finding.rule : `${finding.rule} #${String(finding.checklist)}`;
  return [
    '',
    `  ${badge} ${styled('bold', finding.name)}  ${styled('dim', id)}`,
    ...hanging('    ', finding.title),
    ...fields(
      [
        [say({ en: 'Why', ja: '理由' }), finding.reason],
        [say({ en: 'Symptoms', ja: '症状' }), finding.symptoms.map(({ title }) => title).join(' / ')],
        [say({ en: 'Remedy', ja: '対処' }), finding.remedy],
        [say({ en: 'Assumes', ja: '仮定した設定' }), finding.assumed.join(', ')],
        ...evidenceRows(finding),
      ],
      '    ',
    ),
  ];
}

function adviceView(advice: Finding[]): string[] {
  if (advice.length === 0) return [];
  const title = say({
    en: 'Advice for any site with the defaults',
    ja: '既定の設定に対する一般的な推奨事項',
  });
  return [
    ...heading(title),
    ...table([{ style: 'dim' }, {}])(advice.map(({ rule, remedy }) => [rule, remedy])),
  ];
}

function tally({ findings, passed, notChecked }: Judgement): string {
  const of = (wanted: Finding['severity']) =>
    findings.filter(({ severity, advice }) => severity === wanted && !advice).length;
  const clear = count(passed.filter(({ applicable }) => applicable).length);
  const open = count(notChecked.length);
  return say({
    en: `${counted(of('error'), 'error', 'errors')}, ${counted(of('warning'), 'warning', 'warnings')}, ${count(of('info'))} info; ${clear} passed, ${open} not checked`,
    ja: `エラー ${count(of('error'))} 件、警告 ${count(of('warning'))} 件、情報 ${count(of('info'))} 件（問題なし ${clear} 件、未検査 ${open} 件）`,
  });
}

/** The JSON has the rest. */
const filesShown = 20;

function accessView({ files = [] }: Judgement): string[] {
  if (files.length === 0) return [];
  const unknown = say({ en: 'unknown', ja: '不明' });
  return [
    ...heading(say({ en: 'Access to the session', ja: 'セッションへのアクセス' })),
    ...table([{}, {}])(files.slice(0, filesShown).map(({ file, access }) => [access ?? unknown, file])),
    ...andMore(files.length - filesShown).map((line) => `  ${line}`),
  ];
}

interface History {
  reconciliation: Result<'reconciliation', 'text'>;
  incidents: Result<'incidentGroups', 'text'> | undefined;
}

export function findingsView(summary: Summary, judgement: Judgement, history?: History): string[] {
  const { notChecked } = judgement;
  const findings = judgement.findings.filter(({ advice }) => !advice);
  const none = say(
    summary.requestsAlone === null
      ? {
          en: 'Nothing was found by the checks that could run.',
          ja: '検査できた範囲に、検出事項はありません。',
        }
      : {
          en: 'The session store was not checked: the case has only the log.',
          ja: 'ログだけのケースのため、セッションの保存先は未検査です。',
        },
  );
  return [
    ...summaryView(summary),
    ...heading(say({ en: 'Findings', ja: '検出事項' })),
    ...(findings.length > 0 ? findings.flatMap(findingView) : hanging('  ', none)),
    ...(history?.incidents ? groupsView(history.incidents) : []),
    ...reconciliationView(history?.reconciliation ?? null),
    ...adviceView(judgement.findings.filter(({ advice }) => advice)),
    ...accessView(judgement),
    ...(notChecked.length > 0 ? heading(say({ en: 'Not checked', ja: '未検査' })) : []),
    ...table([{ style: 'dim' }, {}])(notChecked.map(({ rule, needs }) => [rule, needs])),
    '',
    styled('bold', tally(judgement)),
  ];
}
