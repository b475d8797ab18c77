import type { Facts } from '../../model/entry.ts';
import type { Disguise, SharedTable } from '../../model/sharing.ts';
import type { KeyKindId } from '../catalog/key-kind.ts';
import type { PleasanterStudy } from '../study.ts';
import type { StandIns } from './stand-ins.ts';
import { valueStandIns } from './values.ts';

type TextRules = Partial<Record<string, (text: string) => string | undefined>>;

/** Numbers and flags are plain. A text is kept only through the rule for its name. */
function sharedDetails(stored: object | null, rules: TextRules): string | null {
  if (stored === null) return null;
  const kept = Object.entries(stored).flatMap(([name, fact]: [string, unknown]): [string, unknown][] => {
    if (typeof fact === 'string') return [[name, rules[name]?.(fact)]];
    return typeof fact === 'number' || typeof fact === 'boolean' ? [[name, fact]] : [];
  });
  return JSON.stringify(Object.fromEntries(kept));
}

const parseDetails = (json: string | null) => (json === null ? null : (JSON.parse(json) as Facts['details']));

/** `kept` is SQL for the requests that are copied, if not all. */
export function storeTables(
  study: PleasanterStudy,
  standIns: StandIns,
  disguise: Disguise,
  kept?: string,
): SharedTable[] {
  const digest = (text: string) => disguise.digest(text);
  const entryFacts: TextRules = { digest, login: (login) => standIns.login(login), job: (job) => job };
  const kinds = new Map<number, KeyKindId>();
  const standIn = valueStandIns(standIns, study);
  return [
    {
      name: 'owners',
      where: kept && `entries > 0 OR id IN (SELECT owner FROM requests WHERE ${kept})`,
      numbers: 'id user_id traits entries bytes latest expires',
      rewritten: {
        columns: 'name kind alias',
        from: 'name, kind, alias, row_number() OVER (ORDER BY name)',
        rewrite: (name: string, kind: string, alias: string | null, rank: number) => [
          standIns.owner(name, rank),
          kind,
          alias,
        ],
      },
    },
    {
      name: 'keys',
      numbers: 'id site_id entries bytes',
      rewritten: {
        columns: 'name kind alias details',
        from: 'id, name, kind, alias, details',
        rewrite(id: number, name: string, kind: KeyKindId, alias: string | null, details: string | null) {
          kinds.set(id, kind);
          const folded = sharedDetails(parseDetails(details), { MySQL: digest, SQLServer: digest });
          return [standIns.key(name), kind, alias, folded];
        },
      },
    },
    {
      name: 'pages',
      numbers: 'id site_id entries',
      rewritten: {
        columns: 'name alias',
        from: 'name, alias',
        rewrite: (name: string, alias: string | null) => [standIns.page(name), alias],
      },
    },
    {
      name: 'entries',
      numbers: 'id store owner key page time size marks moment read_once user_area creator updator created',
      rewritten: {
        columns: 'details value',
        from: 'id, key, marks, moment, details, value',
        rewrite(
          id: number,
          key: number,
          marks: number,
          moment: number | null,
          json: string | null,
          text: string,
        ) {
          const details = parseDetails(json);
          return [
            sharedDetails(details, entryFacts),
            standIn(kinds.get(key) ?? 'unknown', { id, marks, moment, details, text }),
          ];
        },
      },
    },
  ];
}
