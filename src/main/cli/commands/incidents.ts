import type { Command } from 'commander';
import type { Request, Result } from '../../../engine/api/protocol.ts';
import { withCase, type Ask } from '../engine.ts';
import { andMore, count, say } from '../language.ts';
import { inputsHelp, type CommonOptions } from '../options.ts';
import { print } from '../terminal/output.ts';
import { jsonLine } from '../terminal/text.ts';

type Query = Request<'incidentGroups'>;
type Incident = Result<'incidents', 'text'>['rows'][number];

const [batch, peopleShown] = [500, 30];

export function incidentJson(incident: Incident) {
  const { time, userId, user, symptom, page, outcome, cause, certain, preventable } = incident;
  return { time, userId, user, symptom, page, outcome, cause, certain, preventable };
}

async function printAll(ask: Ask, query: Query, draw: (incidents: Incident[]) => string[]): Promise<void> {
  for (let offset = 0, total = 1; offset < total; offset += batch) {
    const page = await ask('incidents', { ...query, offset, limit: batch });
    await print(draw(page.rows));
    total = page.total;
  }
}

async function peopleIn(ask: Ask, query: Query): Promise<string> {
  const { rows, total } = await ask('affectedPeople', { ...query, offset: 0, limit: peopleShown });
  const names = rows.map(({ user, incidents }) => (incidents > 1 ? `${user} ×${count(incidents)}` : user));
  return [...names, ...andMore(total - rows.length)].join(say({ en: ', ', ja: '、' }));
}

function listIncidents(inputs: string[], options: CommonOptions & Query): Promise<void> {
  const { user, symptom, from, until } = options;
  const query = { user, symptom, from, until };
  return withCase(inputs, options, async (ask) => {
    if (options.json)
      return printAll(ask, query, (incidents) => incidents.map((each) => jsonLine(incidentJson(each))));
    const { groupsView, incidentsView } = await import('../views/history.ts');
    // The groups come last, where they stay in view.
    await printAll(ask, query, incidentsView());
    const summary = await ask('incidentGroups', query);
    const people = new Map<string, string>();
    for (const { id } of summary.groups) people.set(id, await peopleIn(ask, { ...query, group: id }));
    return print(groupsView(summary, people));
  });
}

export function addIncidents(program: Command): void {
  const command = program
    .command('incidents')
    .description(
      say({
        en: 'list every loss in the log, by cause',
        ja: 'ログから消失などの事象を原因別に一覧表示します',
      }),
    )
    .argument('<input...>', inputsHelp)
    .option(
      '--user <user>',
      say({ en: "one person's login, id, name or alias", ja: '対象ユーザのログイン ID、ID、氏名、別名' }),
    )
    .option(
      '--symptom <id>',
      say({ en: 'one symptom, such as logged-out', ja: '対象の症状（例: logged-out）' }),
    )
    .option(
      '--from <time>',
      say({ en: 'the first day or time, such as 2026-10-05', ja: '期間の始め（例: 2026-10-05）' }),
    )
    .option(
      '--until <time>',
      say({
        en: 'the last day or time, such as "2026-10-06 13:00"',
        ja: '期間の終わり（例: "2026-10-06 13:00"）',
      }),
    )
    .action((inputs: string[]): Promise<void> => listIncidents(inputs, command.optsWithGlobals()));
}
