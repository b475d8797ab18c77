import { InvalidArgumentError, type Command } from 'commander';
import type { BrowserHost } from '../../browser/host.ts';
import { beginOpening } from '../../launch.ts';
import { startInterruptibleEngine } from '../engine.ts';
import { language, say } from '../language.ts';
import { inputsHelp, openRequest, readerFor, type CommonOptions } from '../options.ts';
import { printProblem, Refused } from '../refusal.ts';
import { print, remark } from '../terminal/output.ts';

export interface ServeOptions extends CommonOptions {
  port?: number;
  open: boolean;
}

function parsePort(text: string): number {
  if (!/^\d+$/.test(text) || Number(text) > 65_535) throw new InvalidArgumentError('');
  return Number(text);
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

export function withServeOptions(command: Command): Command {
  return command
    .argument('[input...]', inputsHelp)
    .option(
      '--port <number>',
      say({
        en: 'the port on 127.0.0.1 (default: a free one)',
        ja: '127.0.0.1 のポート（既定は空いているポート）',
      }),
      parsePort,
    )
    .option('--no-open', say({ en: 'only print the URL', ja: 'ブラウザを開かず、URL だけを表示します' }));
}

export function addServe(program: Command): void {
  const command = withServeOptions(program.command('serve'))
    .description(say({ en: 'open the window in a browser', ja: 'ブラウザで画面を開きます' }))
    .action((inputs: string[]): Promise<void> => serve(inputs, command.optsWithGlobals()));
}
