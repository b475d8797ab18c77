import { setTimeout as sleep } from 'node:timers/promises';
import { common } from '../../../../resources/texts/common.ts';
import { connect } from '../../../../resources/texts/connect.ts';
import type { Result } from '../../../engine/api/protocol.ts';
import { argument, defineCommand, idOrName, invalidValue, option } from '../command.ts';
import { withCase } from '../engine.ts';
import { t } from '../language.ts';
import { userOption, type CommonOptions } from '../options.ts';
import { remark } from '../terminal/output.ts';
import { listing } from '../terminal/show.ts';

interface WatchOptions extends CommonOptions {
  user: number | string;
  every: number;
  for?: number;
}

type Change = Result<'watch', 'text'>['changes'][number] & { time: string };

const watching = {
  en: 'Watching {entries, plural, one {# entry} other {# entries}} of {user}. Ask them to reproduce the problem; press Ctrl+C to stop.',
  ja: '{user} の保存値 {entries, number} 件を監視しています。問題を再現してもらってください。Ctrl+C で終了します。',
};

const watchTable = (changes: Change[]) =>
  t.table(changes, [
    [common.time, ({ time }) => time.slice(-8)],
    [connect.change, ({ change }) => t(connect[change])],
    [common.owner, 'owner'],
    [common.key, 'key', 'code'],
    [common.page, 'page'],
    [common.value, ({ before, after }) => [before, after].filter((value) => value !== null).join(' → ')],
  ]);

function watch(inputs: string[], options: WatchOptions): Promise<void> {
  const { user } = options;
  const list = listing(watchTable, options.json && ((change) => change));
  return withCase(inputs, options, async (ask) => {
    remark(t(watching, await ask('watch', { user })));
    const end = performance.now() + 1000 * (options.for ?? Infinity);
    while (performance.now() < end) {
      await sleep(1000 * options.every);
      const { time, changes, total } = await ask('watch', { user });
      await list(changes.map((change) => ({ time, ...change })));
      for (const line of t.more(total - changes.length)) remark(line);
    }
    await ask('endWatch', {});
  });
}

function seconds(text: string): number {
  if (!(Number(text) >= 0.2 && Number(text) <= 86_400)) throw invalidValue();
  return Number(text);
}

export const addWatch = defineCommand(
  'watch',
  { en: "show a user's entries as they change", ja: 'ユーザの保存値の変化を監視します' },
  [
    argument('<input...>', 'connections, and the Parameters folder', '接続先と Parameters フォルダ'),
    userOption().argParser(idOrName).makeOptionMandatory(),
    option('--every <seconds>', 'time between looks (default: 1)', '確認の間隔（秒。既定は 1）')
      .argParser(seconds)
      .default(1),
    option(
      '--for <seconds>',
      'stop after this long (default: at Ctrl+C)',
      '監視する時間（秒。既定は Ctrl+C まで）',
    ).argParser(seconds),
  ],
  watch,
);
