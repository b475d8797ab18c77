import type { Cell, SharedTable } from '../../model/sharing.ts';
import type { PersonalKind } from '../../model/tagged.ts';
import { isNumber, logColumns, type TextKind } from '../context/log-columns.ts';
import { definitions } from '../settings/definitions.ts';
import type { PleasanterStudy } from '../study.ts';
import { agentStandIn, logWord, pathStandIn } from './log-words.ts';
import { remembered } from '../remembered.ts';
import { requestDetailsStandIn } from './request-details.ts';
import type { StandIns } from './stand-ins.ts';

type Term = number | null;
type Text = string | null;

interface Excerpt {
  /** SQL for the requests to copy, if not all. */
  kept: string | undefined;
  from: number | null;
  onPath: (path: string) => void;
}

export function logTables({ replica }: PleasanterStudy, standIns: StandIns, { kept, from, onPath }: Excerpt) {
  const terms = new Map<string, number>();

  /** One stored term may serve several columns, and be plain in only one of them. */
  function termColumn(rewrite: (text: string) => string): (id: Term) => Term {
    const known = new Map<number, number>();
    return (id) => {
      if (id === null) return null;
      if (!known.has(id)) {
        const text = rewrite(replica.column<string>('SELECT text FROM terms WHERE id = ?', id)[0] ?? '');
        if (!terms.has(text)) terms.set(text, terms.size);
        known.set(id, terms.get(text) ?? 0);
      }
      return known.get(id) ?? null;
    };
  }

  const standInOf: Record<TextKind, (text: string) => string> = {
    word: (text) => logWord(text, standIns),
    address: (text) => standIns.personal('address', text),
    agent: (text) => text && agentStandIn(text, standIns),
    host: (text) => standIns.personal('host', text),
    version: (text) => definitions.pleasanter.read(text) ?? '',
    text: (text) => standIns.personal('text', text),
  };
  const namesOf = (numeric: boolean) =>
    logColumns.filter(({ holds }) => isNumber(holds) === numeric).map(({ name }) => name);
  const termNames = namesOf(false);
  const termRewriters = logColumns.flatMap(({ holds }) =>
    isNumber(holds) ? [] : termColumn(standInOf[holds]),
  );
  const personal = (kind: PersonalKind, text: Text) => text && standIns.personal(kind, text);
  const sharedPath = remembered((path) => {
    onPath(path);
    return pathStandIn(path, standIns);
  });
  const sharedJson = remembered((json) => requestDetailsStandIn(json, standIns));

  const tables: SharedTable[] = [
    {
      name: 'requests',
      where: kept,
      numbers: `id time log_id type owner creator updator key ${namesOf(true).join(' ')}`,
      rewritten: {
        columns: `path fault error details ${termNames.join(' ')}`,
        from: `path, fault, error, details, ${termNames.join()}`,
        rewrite: (path: Text, fault: Text, error: Text, json: Text, ...ids: Term[]) => [
          path && sharedPath(path),
          fault,
          personal('text', error),
          json && sharedJson(json),
          ...termRewriters.map((rewrite, index) => rewrite(ids[index] ?? null)),
        ],
      },
    },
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
  return { tables, terms: (): Cell[][] => [...terms].map(([text, id]) => [id, text]) };
}
