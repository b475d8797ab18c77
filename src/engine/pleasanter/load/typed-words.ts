import JSON5 from 'json5';
import type { RequestDetails } from '../context/requests.ts';
import { decodeField, fieldsIn, longestText } from './form-fields.ts';
import { parseProperties, propertiesOf } from './json.ts';

/** Filters, and the pickers' and the header's search boxes. */
const searchField =
  /(?:^|[?&])(?:ViewFilters(?:_Search|(?:OnGridHeader)?__[^=&]+)|\w{0,40}SearchText|Search|text)=([^&]+)/gi;

/** Keeps the texts that the request's filters do not hold already. */
export function keepTyped(texts: unknown[], details: RequestDetails): void {
  if (texts.length === 0) return;
  const held = new Set(['', '[]', ...Object.values(details.filters ?? {})]);
  const lines = [details.typed, ...texts].filter((text) => typeof text === 'string' && !held.has(text));
  if (lines.length > 0) details.typed = [...new Set(lines)].join('\n').slice(0, longestText);
}

/** From a URL-encoded form or query, read as Latin-1. */
export function keepTypedFields(fields: string, details: RequestDetails): void {
  keepTyped(
    fieldsIn(fields, searchField).map(([, value = '']) => decodeField(value)),
    details,
  );
}

/** From the view that an API call filters by. */
export function keepTypedView(body: string, details: RequestDetails): void {
  if (!/Search|ColumnFilterHash/i.test(body)) return;
  const view = propertiesOf((parseProperties(body) ?? parseProperties(body, JSON5.parse))?.view);
  keepTyped([view.search, ...Object.values(propertiesOf(view.columnfilterhash))], details);
}
