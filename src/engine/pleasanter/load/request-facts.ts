import type { Fault, RequestDetails } from '../context/requests.ts';
import { parseProperties } from './json.ts';

export interface RequestFacts {
  /** The stored key that a Sessions API call asks for. */
  key: string | null;
  details: RequestDetails;
}

/** Request data holds record contents and session values, so only what is listed here is kept of it. */
export function readRequestData(data: Buffer | null): RequestFacts {
  if (!data || data.length === 0) return { key: null, details: {} };
  if (data[0] === 0x7b) {
    const text = data.toString();
    const body = /"SessionKey"/i.test(text) ? parseProperties(text) : undefined;
    const name = body?.sessionkey;
    const key = typeof name === 'string' || typeof name === 'number' ? `User_${String(name)}` : null;
    return { key, details: String(body?.saveperuser).toLowerCase() === 'true' ? { perUser: true } : {} };
  }
  const control = /(?:^|&)ControlId=([\w%~.-]{1,128})(?:&|$)/.exec(data.toString('latin1'))?.[1];
  return { key: null, details: control === undefined ? {} : { control } };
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
