import type { RequestDetails } from '../context/requests.ts';
import { decodeField, fieldsIn } from './form-fields.ts';
import { keepTypedFields } from './typed-words.ts';

export const tempFileKey = (guid: string): string => `TempFile_${guid.toUpperCase()}`;

const filterField =
  /(?:^|&)ViewFilters(?:_(Search|Own|Incomplete|NearCompletionTime|Delay|Overdue)|(?:OnGridHeader)?_(_[^=&]+))=([^&]*)/g;
const sorterField = /(?:^|&)ViewSorters__([^=&]+)=([^&]*)/g;
const mostFields = 64;

/** A later field of the same name wins, as it does in Pleasanter. */
const recordOf = (fields: [string, string][]): Record<string, string> | undefined =>
  fields.length > 0 ? Object.fromEntries(fields.slice(0, mostFields)) : undefined;

function filterOf([, quick, column = '', encoded = '']: RegExpMatchArray): [string, string] {
  const value = decodeField(encoded);
  // To a check column `false` is a condition; to a quick filter it is none.
  if (quick === undefined) return [decodeField(column), value === '[]' ? '' : value];
  if (quick === 'Search') return [quick, value];
  return [quick, /^(?:true|1)$/i.test(value) ? 'true' : ''];
}

const sorterOf = ([, column = '', order = '']: RegExpMatchArray): [string, string] => [
  decodeField(column),
  order === 'asc' || order === 'desc' ? order : 'release',
];

function readViewFields(form: string, details: RequestDetails): void {
  if (details.control === 'ViewFilters_Reset') details.reset = true;
  if (details.control === 'ViewSorters_Reset') details.sortReset = true;
  if (details.control === 'ViewSelector') details.picked = true;
  const filters = details.reset ? undefined : recordOf(fieldsIn(form, filterField).map(filterOf));
  if (filters) details.filters = filters;
  const sorters = details.sortReset ? undefined : recordOf(fieldsIn(form, sorterField).map(sorterOf));
  if (sorters) details.sorters = sorters;
  const viewId = /(?:^|&)ViewSelector=(\d{0,9})(?:&|$)/.exec(form)?.[1];
  if (viewId !== undefined) details.viewId = Number(viewId);
  const saveType = /(?:^|&)SaveViewType=([012])(?:&|$)/.exec(form)?.[1];
  if (saveType !== undefined) details.saveType = Number(saveType);
}

/** What a URL-encoded form did to the session. */
export function readForm(form: string): RequestFacts {
  const control = /(?:^|&)ControlId=([\w%~.-]{1,128})(?:&|$)/.exec(form)?.[1];
  const details: RequestDetails = control === undefined ? {} : { control: decodeField(control) };
  if (form.includes('View')) readViewFields(form, details);
  if (/(?:^|&)Users_RememberMe=(?:true|1)(?:&|$)/i.test(form)) details.remember = true;
  keepTypedFields(form, details);
  const table = /(?:^|&)TableId=([A-Za-z]{1,16}_(?:Source|Destination)\d{1,18})(?:&|$)/.exec(form)?.[1];
  if (table !== undefined) return { key: `View_${table}`, details };
  const file = /(?:(?:^|&)uuid|^Guid)=([\dA-Fa-f]{32})(?:&|$)/.exec(form)?.[1];
  return { key: file === undefined ? null : tempFileKey(file), details };
}

export interface RequestFacts {
  /** The stored key that the request names. */
  key: string | null;
  details: RequestDetails;
}
