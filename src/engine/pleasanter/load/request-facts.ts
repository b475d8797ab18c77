import JSON5 from 'json5';
import type { Fault, RequestDetails } from '../context/requests.ts';
import { readForm, tempFileKey } from './form-facts.ts';
import { parseProperties } from './json.ts';
import { keepTypedFields, keepTypedView } from './typed-words.ts';

export interface RequestFacts {
  /** The stored key that the request names. */
  key: string | null;
  details: RequestDetails;
}

/** The body is logged as the client sent it, and Json.NET takes single quotes, bare names and trailing commas. */
function readApiBody(text: string): RequestFacts {
  const body = /SessionKey/i.test(text)
    ? (parseProperties(text) ?? parseProperties(text, JSON5.parse))
    : undefined;
  const name = body?.sessionkey;
  const key = typeof name === 'string' || typeof name === 'number' ? `User_${String(name)}` : null;
  const details: RequestDetails = String(body?.saveperuser).toLowerCase() === 'true' ? { perUser: true } : {};
  keepTypedView(text, details);
  return { key, details };
}

/** Request data holds record contents and session values, so only what is listed here is kept of it. */
export function readRequestData(data: Buffer | null): RequestFacts {
  if (!data || data.length === 0) return { key: null, details: {} };
  // A form is URL-encoded, so it never begins with white space.
  const [first = 0] = data;
  return first === 0x7b || first <= 0x20 ? readApiBody(data.toString()) : readForm(data.toString('latin1'));
}

/** Adds what the URL says. Only one with a query, or one of an unsaved attachment, says anything. */
export function readUrl(url: string, facts: RequestFacts): void {
  if (/[?&]View=[^&]/i.test(url)) facts.details.picked = true;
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
