import { existsSync } from 'node:fs';
import { defineCommand } from '../command.ts';
import { language, say } from '../language.ts';
import { openRequest } from '../options.ts';
import { Refused } from '../refusal.ts';
import { remark } from '../terminal/output.ts';
import { serve, serveParts, type ServeOptions } from './serve.ts';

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

const whyInBrowser = {
  missing: {
    en: "Electron's binary is not installed, so the window opens in your browser. The screens are the same; for a window of its own, install the desktop app.",
    ja: 'Electron の本体がインストールされていないため、ブラウザで開きます。画面の内容は同じです。専用のウィンドウで使うには、デスクトップ版をインストールしてください。',
  },
  failed: {
    en: 'Electron failed to run, as it does with no display, so the window opens in your browser. The screens are the same.',
    ja: 'Electron を実行できなかったため（ディスプレイがない場合など）、ブラウザで開きます。画面の内容は同じです。',
  },
  piped: {
    en: 'The desktop window cannot read standard input, so the window opens in your browser.',
    ja: 'デスクトップ版のウィンドウは標準入力を読めないため、ブラウザで開きます。',
  },
};

/** Gives the reason if the desktop window could not be used. */
async function tryDesktop(inputs: string[], options: ServeOptions) {
  const { findElectron, runElectron } = await import('../electron.ts');
  const binary = findElectron();
  if (!binary) return whyInBrowser.missing;
  // The window may belong to a process that was started earlier.
  if (inputs.includes('-')) return whyInBrowser.piped;
  const ran = await runElectron(binary, { request: openRequest(inputs, options), language });
  return ran ? undefined : whyInBrowser.failed;
}

async function openWindow(inputs: string[], options: ServeOptions): Promise<void> {
  refuseUnknown(inputs);
  if (options.port !== undefined || !options.open) return serve(inputs, options);
  const reason = await tryDesktop(inputs, options);
  if (!reason) return;
  remark(say(reason));
  return serve(inputs, options);
}

export const addWindow = defineCommand(
  'window',
  { en: 'open the window (the default)', ja: 'ウィンドウを開きます（既定）' },
  serveParts(),
  openWindow,
);
