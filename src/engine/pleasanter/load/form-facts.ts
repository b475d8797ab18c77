import type { RequestDetails } from '../context/requests.ts';
import type { RequestFacts } from './request-facts.ts';
import { keepTypedFields } from './typed-words.ts';

export const tempFileKey = (guid: string): string => `TempFile_${guid.toUpperCase()}`;

const filterField =
  /(?:^|&)ViewFilters(?:_(Search|Own|Incomplete|NearCompletionTime|Delay|Overdue)|(?:OnGridHeader)?_(_[^=&]+))=([^&]*)/g;
const noValue = /^(?:\[\]|%5B%5D)?$/i;
const mostFilters = 64;

/** FNV-1a. A form may name any column, so the name itself is not kept. */
function digestOf(name: string): number {
  let hash = 0x811c9dc5;
  for (let at = 0; at < name.length; at++) hash = Math.imul(hash ^ name.charCodeAt(at), 0x01000193);
  return hash >>> 8;
}

function readViewFields(form: string, details: RequestDetails): void {
  if (details.control === 'ViewFilters_Reset') details.reset = true;
  else if (details.control === 'ViewSorters_Reset') details.sortReset = true;
  else {
    if (details.control === 'ViewSelector') details.picked = true;
    if (/(?:^|&)ViewSorters__[^=&]+=(?:asc|desc)(?:&|$)/.test(form)) details.sorted = true;
    for (const [, quick, column, value = ''] of form.matchAll(filterField)) {
      // To a check column `false` is a condition; to a quick filter it is none.
      const empty = noValue.test(value) || (quick !== undefined && quick !== 'Search' && value === 'false');
      const names = empty ? (details.emptied ??= []) : (details.filled ??= []);
      if (names.length < mostFilters) names.push(digestOf(quick ?? column ?? ''));
    }
  }
}

/** What a URL-encoded form did to the session. */
export function readForm(form: string): RequestFacts {
  const control = /(?:^|&)ControlId=([\w%~.-]{1,128})(?:&|$)/.exec(form)?.[1];
  const details: RequestDetails = control === undefined ? {} : { control };
  if (form.includes('View')) readViewFields(form, details);
  keepTypedFields(form, details);
  const table = /(?:^|&)TableId=([A-Za-z]{1,16}_(?:Source|Destination)\d{1,18})(?:&|$)/.exec(form)?.[1];
  if (table !== undefined) return { key: `View_${table}`, details };
  const file = /(?:^|&)uuid=([\dA-Fa-f]{32})(?:&|$)/.exec(form)?.[1];
  return { key: file === undefined ? null : tempFileKey(file), details };
}
