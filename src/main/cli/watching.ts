import { setTimeout as sleep } from 'node:timers/promises';
import type { Result } from '../../engine/api/protocol.ts';
import { withCase } from './engine.ts';
import { andMore, count, counted, say } from './language.ts';
import { table } from './terminal/layout.ts';
import { print, remark } from './terminal/output.ts';
import { jsonLine } from './terminal/text.ts';
import type { WatchOptions } from './commands/watch.ts';

type Watched = Result<'watch', 'text'>;

const changeNames = {
  added: { en: 'added', ja: '追加' },
  changed: { en: 'changed', ja: '変更' },
  rewritten: { en: 'rewritten', ja: '再保存' },
  removed: { en: 'removed', ja: '削除' },
  found: { en: 'first seen', ja: '初検出' },
};

function changesView(): (watched: Watched) => string[] {
  const draw = table(
    [
      { title: say({ en: 'Time', ja: '時刻' }), style: 'dim' },
      { title: say({ en: 'Change', ja: '変化' }) },
      { title: say({ en: 'Owner', ja: '所有者' }) },
      { title: say({ en: 'Key', ja: 'キー' }), style: 'cyan' },
      { title: say({ en: 'Page', ja: 'ページ' }) },
      { title: say({ en: 'Value', ja: '値' }) },
    ],
    '',
  );
  return ({ time, changes }) =>
    draw(
      changes.map(({ change, owner, key, page, before, after }) => [
        time.slice(-8),
        say(changeNames[change]),
        owner,
        key,
        page || '-',
        [before, after].filter((value) => value !== null).join(' → '),
      ]),
    );
}

export function watch(inputs: string[], options: WatchOptions): Promise<void> {
  const user = /^\d{1,15}$/.test(options.user) ? Number(options.user) : options.user;
  const draw = options.json
    ? ({ time, changes }: Watched) => changes.map((change) => jsonLine({ time, ...change }))
    : changesView();
  return withCase(inputs, options, async (ask) => {
    const first = await ask('watch', { user });
    remark(
      say({
        en: `Watching ${counted(first.entries, 'entry', 'entries')} of ${first.user}. Ask them to reproduce the problem; press Ctrl+C to stop.`,
        ja: `${first.user} の保存値 ${count(first.entries)} 件を監視しています。問題を再現してもらってください。Ctrl+C で終了します。`,
      }),
    );
    const end = performance.now() + 1000 * (options.for ?? Infinity);
    while (performance.now() < end) {
      await sleep(1000 * options.every);
      const watched = await ask('watch', { user });
      if (watched.total > 0) await print(draw(watched));
      for (const line of andMore(watched.total - watched.changes.length)) remark(line);
    }
    await ask('endWatch', {});
  });
}
