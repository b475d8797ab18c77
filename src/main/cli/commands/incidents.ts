import { common } from '../../../../resources/texts/common.ts';
import type { Request, Result } from '../../../engine/api/protocol.ts';
import { incidentBlocks } from '../../../engine/report/outline/history.ts';
import { timeText } from '../../../engine/report/outline/wording.ts';
import { defineCommand, option } from '../command.ts';
import { withCase } from '../engine.ts';
import { t } from '../language.ts';
import { inputsArgument, userOption, type CommonOptions } from '../options.ts';
import { listing, showBelow } from '../terminal/show.ts';

type Query = Request<'incidentGroups'>;
type Incident = Result<'incidents', 'text'>['rows'][number];

const [batch, peopleShown] = [500, 30];

export function incidentJson(incident: Incident) {
  const { time, userId, user, symptom, page, outcome, cause, certain, preventable } = incident;
  return { time, userId, user, symptom, page, outcome, cause, certain, preventable };
}

const possible = { en: '{why} (possible)', ja: '{why}（可能性）' };

const incidentTable = (incidents: Incident[]) =>
  t.table(incidents, [
    [common.time, ({ time }) => timeText(time)],
    [common.user, 'user'],
    [common.symptom, 'symptom', 'code'],
    [common.page, 'page'],
    [common.cause, ({ why, certain }) => (certain ? why : t(possible, { why }))],
  ]);

function listIncidents(inputs: string[], options: CommonOptions & Query): Promise<void> {
  const { user, symptom, from, until } = options;
  const query = { user, symptom, from, until };
  return withCase(inputs, options, async (ask) => {
    const list = listing(incidentTable, options.json && incidentJson);
    for (let offset = 0, total = 1; offset < total; offset += batch) {
      const page = await ask('incidents', { ...query, offset, limit: batch });
      await list(page.rows);
      total = page.total;
    }
    if (options.json) return;
    // The groups come last, where they stay in view.
    const { summary, groups: unnamed } = await ask('incidentGroups', query);
    const groups = [];
    for (const group of unnamed) {
      const { rows } = await ask('affectedPeople', {
        ...query,
        group: group.id,
        offset: 0,
        limit: peopleShown,
      });
      groups.push({ ...group, affected: rows });
    }
    await showBelow({ title: t(common.incidents), blocks: incidentBlocks({ summary, groups }, t) });
  });
}

export const addIncidents = defineCommand(
  'incidents',
  { en: 'list every loss in the log, by cause', ja: 'ログから消失などの事象を原因別に一覧表示します' },
  [
    inputsArgument(),
    userOption(),
    option('--symptom <id>', 'one symptom, such as logged-out', '対象の症状（例: logged-out）'),
    option('--from <time>', 'the first day or time, such as 2026-10-05', '期間の始め（例: 2026-10-05）'),
    option(
      '--until <time>',
      'the last day or time, such as "2026-10-06 13:00"',
      '期間の終わり（例: "2026-10-06 13:00"）',
    ),
  ],
  listIncidents,
);
