import JSON5 from 'json5';
import { isObject } from '../catalog/values/json.ts';
import type { Fault, RequestDetails } from '../context/requests.ts';
import { readForm, tempFileKey, type RequestFacts } from './form-facts.ts';
import { decodeField } from './form-fields.ts';
import { parseProperties, propertiesOf } from './json.ts';
import { criteriaIn, saveTypeIn } from './site-settings.ts';
import { keepTyped, keepTypedFields, keepTypedView } from './typed-words.ts';

/** JSON is logged as the client sent it, and Json.NET takes single quotes, bare names and trailing commas. */
const parseLoosely = (text: string) => parseProperties(text) ?? parseProperties(text, JSON5.parse);

function readApiBody(text: string, savesSite: boolean): RequestFacts {
  const body = savesSite || /SessionKey/i.test(text) ? parseLoosely(text) : undefined;
  const name = body?.sessionkey;
  const key = typeof name === 'string' || typeof name === 'number' ? `User_${String(name)}` : null;
  const details: RequestDetails = String(body?.saveperuser).toLowerCase() === 'true' ? { perUser: true } : {};
  // The settings in the body replace the site's whole, so those that name no save type give it the default.
  if (savesSite && isObject(body?.sitesettings))
    details.saveType = saveTypeIn(propertiesOf(body.sitesettings));
  keepTypedView(text, details);
  return { key, details };
}

/** Request data holds record contents and session values, so only what is listed here is kept of it. */
export function readRequestData(data: Buffer | null, savesSite: boolean): RequestFacts {
  if (!data || data.length === 0) return { key: null, details: {} };
  // A form is URL-encoded, so it never begins with white space.
  const [first = 0] = data;
  return first === 0x7b || first <= 0x20
    ? readApiBody(data.toString(), savesSite)
    : readForm(data.toString('latin1'));
}

function readGivenView(json: string, details: RequestDetails): void {
  details.picked = true;
  const view = json.trimStart().startsWith('{') ? parseLoosely(json) : undefined;
  if (view) details.given = JSON.stringify(criteriaIn(view));
  else keepTyped([json], details);
}

/** Adds what the URL says. Only one with a query, or one of an unsaved attachment, says anything. */
export function readUrl(url: string, facts: RequestFacts): void {
  const view = /[?&]View=([^&]+)/i.exec(url)?.[1];
  if (view !== undefined) readGivenView(decodeField(view), facts.details);
  keepTypedFields(url, facts.details);
  if (/[?&]Language=[^&]/i.test(url)) facts.details.language = true;
  const file = /\/([\da-f]{32})\/(?:download|show)temp\b/i.exec(url)?.[1];
  if (file !== undefined) facts.key = tempFileKey(file);
}

/** The same exceptions come from other code too; only the stack trace, or a table's name, ties them to the store. */
export function readFault(
  message: string,
  stack: Buffer | null,
): { fault: Fault | null; duplicateKey?: string } {
  const inStore = stack?.includes('SessionUtilities') ?? false;
  const duplicateKey =
    /(?:same key has already been added|同一のキーを含む項目が既に追加されています)[.。] ?(?:Key|キー): (.*)/.exec(
      message,
    )?.[1];
  if (duplicateKey !== undefined && inStore) return { fault: 'duplicate-key', duplicateKey };
  const violation = /PRIMARY KEY|\b23505\b|Duplicate entry/.test(message);
  return {
    fault:
      violation && (inStore || /\bdbo\.Sessions\b|'Sessions\.PRIMARY'/i.test(message)) ? 'primary-key' : null,
  };
}
