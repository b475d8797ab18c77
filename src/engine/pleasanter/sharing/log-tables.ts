import type { SharedTable } from '../../model/sharing.ts';
import type { PersonalKind } from '../../model/tagged.ts';
import { byVersion } from '../clients.ts';
import { isNumber, logColumnsOf, type LogTable, type TextKind } from '../context/log-columns.ts';
import { definitions } from '../settings/definitions.ts';
import type { PleasanterStudy } from '../study.ts';
import { agentStandIn, logWord, pathStandIn } from './log-words.ts';
import { remembered } from '../remembered.ts';
import { requestDetailsStandIn } from './request-details.ts';
import type { StandIns } from './stand-ins.ts';

type Text = string | null;

interface Excerpt {
  /** SQL for the requests to copy, if not all. */
  kept: string | undefined;
  from: number | null;
  onPath: (path: string) => void;
}

export function logTables(
  { replica }: PleasanterStudy,
  standIns: StandIns,
  { kept, from, onPath }: Excerpt,
): SharedTable[] {
  const agents = replica
    .column<string>('SELECT DISTINCT agent FROM callers WHERE agent NOT NULL')
    .sort(byVersion);
  const ranks = new Map(agents.map((agent, rank) => [agent, rank]));
  const standInOf: Record<TextKind, (text: string) => string> = {
    word: (text) => logWord(text, standIns),
    address: (text) => standIns.personal('address', text),
    agent: (text) => text && agentStandIn(text, ranks.get(text) ?? 0, standIns),
    host: (text) => standIns.personal('host', text),
    version: (text) => definitions.pleasanter.read(text) ?? '',
    text: (text) => standIns.personal('text', text),
  };
  const personal = (kind: PersonalKind, text: Text) => text && standIns.personal(kind, text);
  const sharedPath = remembered((path) => {
    onPath(path);
    return path
      .split('?')
      .map((part) => pathStandIn(part, standIns))
      .join('?');
  });

  /** One of the log's tables: the columns that are given here, and those that are listed for it. */
  function logTable(
    name: LogTable,
    numbers: string,
    texts: Record<string, (text: string) => Text> = {},
  ): SharedTable {
    const listed = logColumnsOf(name);
    const rewriters = [
      ...Object.entries(texts),
      ...listed.flatMap(({ name, holds }) =>
        isNumber(holds) ? [] : [[name, remembered(standInOf[holds])] as const],
      ),
    ];
    const columns = rewriters.map(([column]) => column);
    const rewrite = (...stored: Text[]) =>
      stored.map((text, at) => (text === null ? null : (rewriters[at]?.[1](text) ?? null)));
    return {
      name,
      where:
        name === 'requests'
          ? kept
          : kept && `id IN (SELECT ${name.slice(0, -1)} FROM requests WHERE ${kept})`,
      numbers: [numbers, ...listed.flatMap(({ name, holds }) => (isNumber(holds) ? name : []))].join(' '),
      ...(columns.length > 0 && { rewritten: { columns: columns.join(' '), from: columns.join(), rewrite } }),
    };
  }

  return [
    logTable('requests', 'id time log_id owner creator updator path_id call caller'),
    logTable('calls', 'id type key', {
      path: sharedPath,
      fault: (fault) => fault,
      error: (error) => personal('text', error),
      details: (json) => requestDetailsStandIn(json, standIns),
    }),
    logTable('callers', 'id'),
    {
      name: 'mcp_calls',
      // One call shows that the feature is in use.
      where: from === null ? undefined : `time >= ${String(from)} OR id = (SELECT max(id) FROM mcp_calls)`,
      numbers: 'id time user_id',
      rewritten: {
        columns: 'tool client address',
        from: 'tool, client, address',
        rewrite: (tool: Text, client: Text, address: Text) => [
          personal('text', tool),
          personal('text', client),
          personal('address', address),
        ],
      },
    },
  ];
}
