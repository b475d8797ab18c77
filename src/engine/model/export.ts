import { common } from '../../../resources/texts/common.ts';
import { defineMessages, just, type Message } from './message.ts';
import { redisCommands, type RedisExport } from './redis-export.ts';
import { defineRefusal } from './refusal.ts';
import type { ExportOrder, ExportStep } from './remedy.ts';
import { inFolder, option, type Commands } from './shell.ts';
import { plain } from './tagged.ts';

const say = defineMessages('export', {
  heading: { en: '{number}. {title}\n{note}', ja: '{number}. {title}\n{note}' },
  windows: { en: 'Windows (PowerShell):', ja: 'Windows（PowerShell）の場合:' },
  linux: { en: 'Linux (bash):', ja: 'Linux（bash）の場合:' },
  redis: common.redis,
});

const badName = defineRefusal('bad-export-name', {
  cause: {
    en: 'The {option} has a character that would not be safe in a command.',
    ja: '{option} に、コマンドの中で安全に使えない文字が含まれています。',
  },
  wayOut: {
    en: 'Use letters, digits and . _ - : @ \\ only, or leave it out and have the customer edit the command.',
    ja: '文字、数字、. _ - : @ \\ だけで指定するか、省略してお客様にコマンドを書き換えていただいてください。',
  },
});

/** No quote, space or leading dash, so that it is one word to both shells and to every client. */
const safeName = /^[\p{L}\p{N}_.:][\p{L}\p{N}_.:@\\-]*(?<!\\)$/u;

export function checkNames(order: ExportOrder): void {
  for (const name of ['host', 'user', 'database'] as const) {
    if (!safeName.test(order[name] ?? 'unset')) throw badName({ option: plain(`--${name}`) });
  }
}

export const commandsFor = (
  { platforms }: ExportOrder,
  folder: string,
  commands: Commands,
): ExportStep['commands'] =>
  platforms.map((platform) => ({ platform, text: plain(inFolder(folder, commands)[platform].join('\n')) }));

export function redisStep(
  order: ExportOrder,
  folder: string,
  note: Message,
  exported: RedisExport,
): ExportStep {
  // Beside a database, the server and login that were given are the database's.
  const { host = '127.0.0.1', port, user }: Partial<ExportOrder> = order.targets.length > 1 ? {} : order;
  const client = ['redis-cli', '-h', host, ...option('-p', port), ...option('--user', user)];
  const lines = redisCommands(client, exported);
  return { id: 'redis', title: say.redis(), note, commands: commandsFor(order, folder, lines) };
}

/** The steps as paragraphs of a message. */
export const instructionsOf = (steps: ExportStep[]): Message[] =>
  steps.flatMap(({ title, note, commands }, index) => [
    say.heading({ number: index + 1, title, note }),
    ...commands.flatMap(({ platform, text }) => [say[platform](), just(text)]),
  ]);
