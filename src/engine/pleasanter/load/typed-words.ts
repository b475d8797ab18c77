import { unescape } from 'node:querystring';
import JSON5 from 'json5';
import type { RequestDetails } from '../context/requests.ts';
import { parseProperties, propertiesOf } from './json.ts';

/** Filters, the pickers' and the header's search boxes, and a view that a URL gives as JSON. */
const searchField =
  /(?:^|[?&])(?:ViewFilters(?:_Search|(?:OnGridHeader)?__[^=&]+)|\w{0,40}SearchText|Search|text|View)=([^&]+)/gi;
const longest = 8192;

function keep(texts: unknown[], details: RequestDetails): void {
  const lines = [details.typed, ...texts].filter((text) => typeof text === 'string' && text !== '');
  if (lines.length > 0) details.typed = lines.join('\n').slice(0, longest);
}

const decoded = (latin1: string) => unescape(Buffer.from(latin1, 'latin1').toString().replaceAll('+', ' '));

/** From a URL-encoded form or query, read as Latin-1. */
export function keepTypedFields(fields: string, details: RequestDetails): void {
  keep(
    Array.from(fields.matchAll(searchField), ([, value = '']) => decoded(value)),
    details,
  );
}

/** From the view that an API call filters by. */
export function keepTypedView(body: string, details: RequestDetails): void {
  if (!/Search|ColumnFilterHash/i.test(body)) return;
  const view = propertiesOf((parseProperties(body) ?? parseProperties(body, JSON5.parse))?.view);
  keep([view.search, ...Object.values(propertiesOf(view.columnfilterhash))], details);
}
