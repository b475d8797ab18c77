import { InvalidArgumentError, Option, type Command } from 'commander';
import type { Request } from '../../../engine/api/protocol.ts';
import { withEngine } from '../engine.ts';
import { say } from '../language.ts';
import type { CommonOptions } from '../options.ts';
import { writeNewFile } from '../new-file.ts';
import { print } from '../terminal/output.ts';
import { inert, jsonLines } from '../terminal/text.ts';

type Order = Request<'collect'>;

interface CollectOptions
  extends CommonOptions, Pick<Order, 'system' | 'days' | 'host' | 'port' | 'user' | 'shareable'> {
  dbms: Order['targets'];
  os?: Order['platforms'][number];
  out?: string;
}

const targets: Order['targets'] = ['postgresql', 'mysql', 'sqlserver', 'redis'];
const platforms: Order['platforms'] = ['windows', 'linux'];

/** A DBMS, Redis, one of each, or none. */
function parseTargets(text: string): Order['targets'] {
  if (text.toLowerCase() === 'none') return [];
  const names = text.toLowerCase().replace('mariadb', 'mysql').split(',');
  const named = targets.filter((target) => names.includes(target));
  if (named.length < names.length || named.filter((target) => target !== 'redis').length > 1) {
    throw new InvalidArgumentError('');
  }
  return named;
}

const upTo = (most: number) => (text: string) => {
  if (!/^[1-9]\d*$/.test(text) || Number(text) > most) throw new InvalidArgumentError('');
  return Number(text);
};

function collect(options: CollectOptions): Promise<void> {
  const { system, dbms, os, days, host, port, user, database, shareable, out, json } = options;
  return withEngine(options, async (ask) => {
    const order = {
      system,
      targets: dbms,
      platforms: os ? [os] : platforms,
      days,
      host,
      port,
      user,
      database,
      shareable,
    };
    const { steps, message } = await ask('collect', order);
    const text = message.join('\n\n');
    const lines = json ? jsonLines({ steps, message: text }) : [text];
    if (out === undefined) return print(lines);
    // Without a byte order mark, Windows PowerShell and older editors read the message in the system's code page.
    writeNewFile(out, `${json ? '' : '\ufeff'}${lines.join('\n')}\n`);
    const told = say({ en: `Wrote the message to ${out}.`, ja: `取得手順を ${out} に保存しました。` });
    return print(json ? jsonLines({ out }) : [inert(told)]);
  });
}

export function addCollect(program: Command): void {
  const osHelp = say({ en: "the customer's system (default: both)", ja: 'お客様の OS（既定は両方）' });
  const systemHelp = say({
    en: 'whose sessions (default: pleasanter)',
    ja: '対象のシステム（既定は pleasanter）',
  });
  const command = program
    .command('collect')
    .description(
      say({
        en: 'print the export commands to send a customer',
        ja: 'お客様に送るデータ取得の手順を出力します',
      }),
    )
    .requiredOption(
      `--dbms <${targets.join('|')}|none>`,
      say({
        en: 'what to export from; for both, as in postgresql,redis',
        ja: '取得の対象（両方なら postgresql,redis のように指定）',
      }),
      parseTargets,
    )
    .addOption(new Option('--system <pleasanter|aspnet>', systemHelp).choices(['pleasanter', 'aspnet']))
    .addOption(new Option('--os <windows|linux>', osHelp).choices(platforms))
    .option(
      '--days <1-3650>',
      say({ en: 'days of SysLogs to take (default: 7)', ja: '取得する SysLogs の日数（既定は 7）' }),
      upTo(3650),
    )
    .option(
      '--host <name>',
      say({ en: 'the server to write into the commands', ja: 'コマンドに記載するサーバ名' }),
    )
    .option('--port <number>', say({ en: 'its port', ja: 'そのポート番号' }), upTo(65_535))
    .option('--user <login>', say({ en: 'its login', ja: 'そのログイン名' }))
    .option(
      '--shareable',
      say({
        en: 'ask for a shareable case, where no personal data may be sent',
        ja: '個人情報を送れないお客様に、共有用ケースの作成を依頼します',
      }),
    )
    .option('--out <file>', say({ en: 'write to this new file', ja: '新しいファイルに保存します' }))
    .action((): Promise<void> => collect(command.optsWithGlobals()));
}
