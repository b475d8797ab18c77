import type { Replica } from '../../case/replica.ts';
import { isObject, isString, parseJson } from '../catalog/values/json.ts';

/** What a table calls one of its columns. `sites.labels` is a JSON array of these, or null if not collected. */
export interface ColumnLabels {
  column: string;
  label?: string;
  /** The text of each choice that has one besides its value. */
  choices?: Record<string, string>;
  /** What its values are ids of: one of Pleasanter's own tables, or the records of a site. */
  idsOf?: 'users' | 'depts' | 'groups' | number;
}

/** From Pleasanter's column definitions, which are the same for Issues and Results. */
const defined: ColumnLabels[] = [
  ...['Manager', 'Owner', 'Creator', 'Updator'].map((column) => ({ column, idsOf: 'users' as const })),
  {
    column: 'Status',
    choices: { 100: '未着手', 150: '準備', 200: '実施中', 300: 'レビュー', 900: '完了', 910: '保留' },
  },
];

const isSound = (item: unknown): item is ColumnLabels =>
  isObject(item) &&
  isString(item.column) &&
  (item.label === undefined || isString(item.label)) &&
  (item.choices === undefined || (isObject(item.choices) && Object.values(item.choices).every(isString)));

export function parseLabels(json: string): ColumnLabels[] {
  const items = parseJson(json);
  return Array.isArray(items) ? items.filter(isSound) : [];
}

/** By column. Empty if the site's settings are unknown, since it may have changed any definition. */
export function labelsOfSite(replica: Replica, siteId: number): Map<string, ColumnLabels> {
  const [json] = replica.column<string>('SELECT labels FROM sites WHERE id = ? AND labels NOT NULL', siteId);
  const labels = new Map<string, ColumnLabels>();
  for (const own of json === undefined ? [] : [...defined, ...parseLabels(json)])
    labels.set(own.column, { ...labels.get(own.column), ...own });
  return labels;
}
