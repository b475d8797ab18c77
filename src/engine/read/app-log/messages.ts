import type { LogEventKind } from '../../model/recording.ts';
import { fingerprint } from '../fingerprint.ts';

export interface Said {
  kind: LogEventKind;
  subject?: string;
}

const guid = String.raw`["{]*([\da-f]{8}(?:-[\da-f]{4}){3}-[\da-f]{12})`;

/** Many log formats leave out the category and the event's id, so the framework's messages are known by their text. */
const patterns: [LogEventKind, RegExp][] = [
  ['session-started', new RegExp(`Session started; Key:${guid}`)],
  ['session-used', new RegExp(`Session (?:loaded|stored); Key:${guid}`)],
  ['session-missed', new RegExp(`Accessing expired session[,;] Key:${guid}`)],
  ['cookie-unreadable', /Error unprotecting the session cookie/],
  ['not-configured', /Session has not been configured for this application or request/],
  [
    'store-failed',
    /Session cache read exception|Error closing the session|(?:Loading|Committing|Refreshing) the session timed out/,
  ],
  [
    'keys-fleeting',
    /Neither user profile nor HKLM registry available|Using an in-memory repository\. Keys|may not be persisted outside of the container/,
  ],
  ['process-started', /Now listening on: "?([^\s"]+)/],
  ['process-started', /Application started\. (?:Press|Hosting)/],
];

export function said(text: string): Said | undefined {
  const suppressed = /Cookie '"?([^'"]{1,200})"?' suppressed due to consent policy/.exec(text)?.[1];
  if (suppressed)
    return {
      kind: /sess|(?:^|[._-])sid$/i.test(suppressed) ? 'session-cookie-suppressed' : 'cookie-suppressed',
    };
  for (const [kind, pattern] of patterns) {
    const match = pattern.exec(text);
    if (match) return { kind, ...(match[1] && { subject: fingerprint(match[1]) }) };
  }
  return undefined;
}

const missingKey = new RegExp(String.raw`The key ${guid}["}]* was not found in the key ring`);

/** What the exception under “Error unprotecting the session cookie” adds. Antiforgery logs the same exceptions. */
export function whyUnreadable(text: string): Said | undefined {
  const key = missingKey.exec(text)?.[1];
  if (key) return { kind: 'key-missing', subject: fingerprint(key) };
  return text.includes('The payload was invalid') ? { kind: 'payload-invalid' } : undefined;
}
