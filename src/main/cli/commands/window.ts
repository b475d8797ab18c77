import { existsSync } from 'node:fs';
import type { Command } from 'commander';
import { language, say } from '../language.ts';
import { openRequest } from '../options.ts';
import { Refused } from '../refusal.ts';
import { remark } from '../terminal/output.ts';
import { serve, withServeOptions, type ServeOptions } from './serve.ts';

/** A mistyped command arrives here as an input, and should not open a window. */
function refuseUnknown(inputs: string[]): void {
  const missing = inputs.find((input) => input !== '-' && !existsSync(input));
  if (missing === undefined) return;
  throw new Refused({
    code: 'usage',
    file: missing,
    cause: say({
      en: 'There is no such file, folder or command.',
      ja: 'この名前のファイル、フォルダ、コマンドはありません。',
    }),
    wayOut: say({
      en: 'Check the spelling. `session-loupe --help` lists the commands.',
      ja: '名前を確認してください。コマンドの一覧は `session-loupe --help` で表示できます。',
    }),
  });
}

async function openWindow(inputs: string[], options: ServeOptions): Promise<void> {
  refuseUnknown(inputs);
  if (options.port !== undefined || !options.open) return serve(inputs, options);
  const { findElectron, runElectron } = await import('../electron.ts');
  const binary = findElectron();
  if (binary && (await runElectron(binary, { request: openRequest(inputs, options), language }))) return;
  const reason = binary
    ? { en: 'Electron failed to run', ja: 'Electron を実行できなかった' }
    : { en: "Electron's binary is not installed", ja: 'Electron の本体がインストールされていない' };
  remark(
    say({
      en: `${reason.en}, so the window opens in your browser.`,
      ja: `${reason.ja}ため、ブラウザで開きます。`,
    }),
  );
  return serve(inputs, options);
}

export function addWindow(program: Command): void {
  const command = withServeOptions(program.command('window', { isDefault: true }))
    .description(say({ en: 'open the window (the default)', ja: 'ウィンドウを開きます（既定）' }))
    .action((inputs: string[]): Promise<void> => openWindow(inputs, command.optsWithGlobals()));
}
