import type { Replica } from '../../case/replica.ts';
import { isRedacted } from '../../case/share/redacted.ts';
import { defineRefusal } from '../../model/refusal.ts';
import { plain } from '../../model/tagged.ts';

const unknownSession = defineRefusal('no-such-session', {
  cause: { en: 'The case has no session “{text}”.', ja: 'このケースにセッション「{text}」はありません。' },
  wayOut: {
    en: 'Give an alias that the list of sessions shows, such as session-3.',
    ja: 'セッションの一覧に表示される別名（例: session-3）を指定してください。',
  },
});

const notAnId = defineRefusal('not-a-session-id', {
  cause: {
    en: 'That is no stored session’s id, and is not of the same length as any.',
    ja: '指定された文字列は、保存されているセッション ID のどれとも一致せず、長さも異なります。',
  },
  wayOut: {
    en: 'Check that it was copied whole, or give an alias such as session-3. ASP.NET Core’s cookie is encrypted, and does not tell the id.',
    ja: '途中で切れていないか確認するか、session-3 のような別名を指定してください。ASP.NET Core の Cookie は暗号化されているため、ID としては使えません。',
  },
});

/** People paste an id as they find it: in an address, among cookies, in quotes, or with its application's suffix. */
export function readingsOf(typed: string): string[] {
  const inUrl = /(?:\(|%28)(?:\w\([^()]*\))*S(?:\(|%28)([\w-]+)/.exec(typed)?.[1];
  const cookies = [...typed.matchAll(/([\w.-]+)=([^=;\s][^;\s]*)/g)];
  const cookie = cookies.find(([, name = '']) => /sessionid/i.test(name)) ?? cookies[0];
  const id = (inUrl ?? cookie?.[2] ?? typed).replace(/^["'「]|["'」;]$/g, '');
  const unsuffixed = id.replace(/(?<=^\w{24})[\da-f]{8}$/i, '');
  return [id, id.toLowerCase(), id.replace(/[\da-f]{8}$/i, ''), unsuffixed.toLowerCase(), unsuffixed];
}

/** The id of the session that was typed. One that the store lacks is evidence, unless it can only be a slip. */
export function sessionNamed(typed: string, replica: Replica): string {
  const readings = [typed, ...readingsOf(typed)];
  const [stored] = [
    ...readings.filter((name) => replica.owner(name)),
    ...replica.column<string>('SELECT name FROM owners WHERE alias = ?', typed.toLowerCase()),
  ];
  if (stored !== undefined) return stored;
  // A shareable case has no ids.
  if (/^session-/i.test(typed) || isRedacted(replica)) throw unknownSession({ text: plain(typed) });
  const id = readings.at(-1) ?? typed;
  const has = (condition: string, ...params: number[]) =>
    replica.number(`SELECT 1 FROM owners WHERE ${condition}`, ...params) !== null;
  if (has('1') && !has('length(name) = ?', id.length)) throw notAnId();
  return id;
}
