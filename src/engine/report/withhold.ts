import { createHmac, randomBytes } from 'node:crypto';
import { nameKinds, type Labelled } from '../model/tagged.ts';
import type { Audience, Span } from './disclosed.ts';

const mask = '••••••';

function mayShow(value: Labelled, audience: Audience): boolean {
  if (value.tag === 'shown' || audience === 'revealed') return true;
  if (value.tag === 'secret') return false;
  if (audience === 'window') return true;
  // A login, and even a name or title, may be or hold a mail address.
  return audience === 'outside-with-names' && nameKinds.has(value.kind) && !/\S[@＠]\S/.test(value.text);
}

const redactedPrefix = 'redacted:';

/** The key of a shareable case, where a personal text already ends in the alias that the original gave it. */
export const redactedAliasKey = (): string => redactedPrefix + randomBytes(32).toString('hex');

const standInAlias = /(?:^| )((?:login|mail|address|host|text)-[\da-f]{6}|^(?:user|person)-\d+)(?:\+\d+)?$/;

/** Keyed, since addresses and search words are few enough to be found by trying every one. */
function digestAlias(kind: string, text: string, aliasKey: string): string {
  const kept = aliasKey.startsWith(redactedPrefix) ? standInAlias.exec(text)?.[1] : undefined;
  const prefix = kind === 'symbol' ? 'text' : kind;
  return kept ?? `${prefix}-${createHmac('sha256', aliasKey).update(text).digest('hex').slice(0, 6)}`;
}

/** The one place that decides whether a text or its stand-in is shown. */
export function withhold(value: Labelled, audience: Audience, aliasKey: string): Span {
  const span: Span = { text: value.text };
  if (value.link) span.link = value.link;
  if (value.code) span.code = true;
  if (mayShow(value, audience)) {
    if (value.note !== undefined) span.note = value.note;
    return span;
  }
  span.withheld = true;
  span.text =
    value.alias ?? (value.tag === 'personal' ? digestAlias(value.kind, value.text, aliasKey) : mask);
  return span;
}
