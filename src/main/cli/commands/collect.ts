import type { Request } from '../../../engine/api/protocol.ts';
import { defineCommand, invalidValue, option, wholeNumber } from '../command.ts';
import { withEngine } from '../engine.ts';
import { say } from '../language.ts';
import { writeNewFile } from '../new-file.ts';
import { newFileOption, type CommonOptions } from '../options.ts';
import { print, tell } from '../terminal/output.ts';
import { jsonLines } from '../terminal/text.ts';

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
    throw invalidValue();
  }
  return named;
}

function collect(options: CollectOptions): Promise<void> {
  const { system, dbms, os, days, host, port, user, database, shareable, out, json } = options;
  return withEngine(options, async (ask) => {
    const server = { host, port, user, database };
    const order = { system, targets: dbms, platforms: os ? [os] : platforms, days, ...server, shareable };
    const { steps, message } = await ask('collect', order);
    const text = message.join('\n\n');
    const lines = json ? jsonLines({ steps, message: text }) : [text];
    if (out === undefined) return print(lines);
    // Without a byte order mark, Windows PowerShell and older editors read the message in the system's code page.
    writeNewFile(out, `${json ? '' : '\ufeff'}${lines.join('\n')}\n`);
    const told = say({ en: `Wrote the message to ${out}.`, ja: `取得手順を ${out} に保存しました。` });
    return json ? print(jsonLines({ out })) : tell(told);
  });
}

export const addCollect = defineCommand(
  'collect',
  { en: 'print the export commands to send a customer', ja: 'お客様に送るデータ取得の手順を出力します' },
  [
    option(
      `--dbms <${targets.join('|')}|none>`,
      'what to export from; for both, as in postgresql,redis',
      '取得の対象（両方なら postgresql,redis のように指定）',
    )
      .argParser(parseTargets)
      .makeOptionMandatory(),
    option(
      '--system <pleasanter|aspnet>',
      'whose sessions (default: pleasanter)',
      '対象のシステム（既定は pleasanter）',
    ).choices(['pleasanter', 'aspnet']),
    option(
      '--os <windows|linux>',
      "the customer's system (default: both)",
      'お客様の OS（既定は両方）',
    ).choices(platforms),
    option(
      '--days <1-3650>',
      'days of SysLogs to take (default: 7)',
      '取得する SysLogs の日数（既定は 7）',
    ).argParser(wholeNumber(1, 3650)),
    option('--host <name>', 'the server to write into the commands', 'コマンドに記載するサーバ名'),
    option('--port <number>', 'its port', 'そのポート番号').argParser(wholeNumber(1, 65_535)),
    option('--user <login>', 'its login', 'そのログイン名'),
    option(
      '--shareable',
      'ask for a shareable case, where no personal data may be sent',
      '個人情報を送れないお客様に、共有用ケースの作成を依頼します',
    ),
    newFileOption(),
  ],
  collect,
);
