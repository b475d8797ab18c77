import type { BrowserHost } from '../../browser/host.ts';
import { beginOpening } from '../../launch.ts';
import { defineCommand, option, wholeNumber } from '../command.ts';
import { startInterruptibleEngine } from '../engine.ts';
import { language, say } from '../language.ts';
import { inputsArgument, openRequest, readerFor, type CommonOptions } from '../options.ts';
import { printProblem, Refused } from '../refusal.ts';
import { print, remark } from '../terminal/output.ts';

export interface ServeOptions extends CommonOptions {
  port?: number;
  open: boolean;
}

function portRefusal(port: number, { code = '' }: NodeJS.ErrnoException): Refused {
  return new Refused({
    code: 'port-unavailable',
    cause: say({
      en: `Port ${String(port)} cannot be used (${code}).`,
      ja: `ポート ${String(port)} を使用できません（${code}）。`,
    }),
    wayOut: say({
      en: 'Give another with --port, or leave it out to have a free one chosen.',
      ja: '--port で別のポートを指定してください。省略すると、空いているポートを使います。',
    }),
  });
}

async function openBrowser(url: string): Promise<void> {
  try {
    const { default: open } = await import('open');
    await open(url);
  } catch {
    remark(say({ en: 'No browser could be started.', ja: 'ブラウザを起動できませんでした。' }));
  }
}

/** Runs until it is interrupted. */
export async function serve(inputs: string[], options: ServeOptions): Promise<void> {
  const { port = 0 } = options;
  let host: BrowserHost | undefined;
  const engine = startInterruptibleEngine({ progress: (progress) => host?.progress(progress) });
  try {
    const { startBrowserHost } = await import('../../browser/host.ts');
    host = await startBrowserHost(engine, port).catch((error: unknown) => {
      throw portRefusal(port, error as NodeJS.ErrnoException);
    });
    beginOpening(host.call, { request: openRequest(inputs, options), language });
    remark(
      say({
        en: 'Session Loupe is running, for this computer only. Open this URL; press Ctrl+C to stop.',
        ja: 'Session Loupe を起動しました（このコンピュータ専用）。次の URL を開いてください。Ctrl+C で終了します。',
      }),
    );
    await print([host.url]);
  } catch (error) {
    host?.close();
    await engine.stop();
    throw error;
  }
  if (options.open) void openBrowser(host.url);

  const status = await host.call('status', { wait: true }, readerFor(options));
  if (status.ok && status.value.state === 'refused' && status.value.problem.code !== 'cancelled') {
    printProblem(status.value.problem);
  }
}

export const serveParts = () => [
  inputsArgument('[input...]'),
  option(
    '--port <number>',
    'the port on 127.0.0.1 (default: a free one)',
    '127.0.0.1 のポート（既定は空いているポート）',
  ).argParser(wholeNumber(0, 65_535)),
  option('--no-open', 'only print the URL', 'ブラウザを開かず、URL だけを表示します'),
];

export const addServe = defineCommand(
  'serve',
  { en: 'open the window in a browser', ja: 'ブラウザで画面を開きます' },
  serveParts(),
  serve,
);
