import type { WordedLogin } from '../commands/logins.ts';
import { say } from '../language.ts';
import { table } from '../terminal/layout.ts';

const time = (iso: string | null) => iso?.slice(0, 19).replace('T', ' ') ?? '-';

function remarksOf({ switchedTo, certain, basisLabel, notes }: WordedLogin): string {
  const switched =
    switchedTo && say({ en: `Switched to ${switchedTo}.`, ja: `${switchedTo} に切り替え中。` });
  return [certain ? null : `[${basisLabel}]`, switched, ...notes].filter(Boolean).join(' ');
}

/** Gives a function that draws each batch in turn. */
export function loginsView(): (rows: WordedLogin[]) => string[] {
  const draw = table(
    [
      { title: say({ en: 'Person', ja: 'ユーザ' }), style: 'cyan' },
      { title: say({ en: 'Since', ja: 'ログイン日時' }) },
      { title: say({ en: 'Last request', ja: '最終リクエスト' }) },
      { title: say({ en: 'Expires', ja: '有効期限' }) },
      { title: say({ en: 'Address', ja: 'IP アドレス' }) },
      { title: say({ en: 'Browser', ja: 'ブラウザ' }) },
      { title: say({ en: 'Remarks', ja: '備考' }) },
    ],
    '',
  );
  return (rows) =>
    draw(
      rows.map((row) => [
        row.user,
        ...[row.since, row.lastRequest, row.expires].map(time),
        row.address ?? '-',
        row.browser ?? '-',
        remarksOf(row),
      ]),
    );
}
