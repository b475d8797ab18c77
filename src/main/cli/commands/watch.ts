import { InvalidArgumentError, type Command } from 'commander';
import { say } from '../language.ts';
import type { CommonOptions } from '../options.ts';

export interface WatchOptions extends CommonOptions {
  user: string;
  every: number;
  for?: number;
}

function seconds(text: string): number {
  if (!(Number(text) >= 0.2 && Number(text) <= 86_400)) throw new InvalidArgumentError('');
  return Number(text);
}

export function addWatch(program: Command): void {
  const command = program
    .command('watch')
    .description(say({ en: "show a user's entries as they change", ja: 'ユーザの保存値の変化を監視します' }))
    .argument(
      '<input...>',
      say({ en: 'connections, and the Parameters folder', ja: '接続先と Parameters フォルダ' }),
    )
    .requiredOption(
      '--user <user>',
      say({ en: "a user's id, login, name or alias", ja: 'ユーザの ID、ログイン ID、氏名、別名' }),
    )
    .option(
      '--every <seconds>',
      say({ en: 'time between looks (default: 1)', ja: '確認の間隔（秒。既定は 1）' }),
      seconds,
      1,
    )
    .option(
      '--for <seconds>',
      say({ en: 'stop after this long (default: at Ctrl+C)', ja: '監視する時間（秒。既定は Ctrl+C まで）' }),
      seconds,
    )
    .action(async (inputs: string[]): Promise<void> => {
      await (await import('../watching.ts')).watch(inputs, command.optsWithGlobals());
    });
}
