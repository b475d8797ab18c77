import type { OpenRequest, Reader } from '../../engine/api/protocol.ts';
import { argument, invalidValue, option, repeated } from './command.ts';
import { language, languages } from './language.ts';

export interface CommonOptions {
  json?: boolean;
  withNames?: boolean;
  /** Offered by `entries` and `peek` alone. */
  reveal?: boolean;
  set?: Record<string, string>;
  pleasanter?: string;
  at?: string;
  zone?: string;
  encoding?: string;
  database?: string;
  whole?: string[];
  connect?: boolean;
  tls?: string;
  /** Addresses that are inputs though they are not among the arguments. */
  connections?: string[];
}

export const inputsArgument = (name = '<input...>') =>
  argument(
    name,
    'backups, Redis dumps, connection URLs, the Parameters folder, - for standard input, or a saved case',
    'バックアップ、Redis のダンプ、接続先の URL、Parameters フォルダ、-（標準入力）、保存したケース',
  );

export const revealOption = () =>
  option('--reveal', 'print secrets and personal data as stored', '秘密情報と個人情報を伏せずに出力します');

export const userOption = () =>
  option('--user <user>', "a user's id, login, name or alias", 'ユーザの ID、ログイン ID、氏名、別名');

export const siteOption = () =>
  option('--site <site>', "a site's id, title or alias", 'サイトの ID、タイトル、別名');

export const newFileOption = () =>
  option('--out <file>', 'write to this new file', '新しいファイルに保存します');

function addSetting(text: string, earlier: Record<string, string> = {}): Record<string, string> {
  const equals = text.indexOf('=');
  if (equals < 1) throw invalidValue();
  return { ...earlier, [text.slice(0, equals)]: text.slice(equals + 1) };
}

export const commonOptions = () => [
  option('--json', 'print JSON', 'JSON で出力します'),
  option(
    '--with-names',
    'keep logins, names and site titles; for ASP.NET, item and class names',
    'ログイン ID、氏名、サイト名（ASP.NET では項目名とクラス名）を伏せません',
  ),
  option('--lang <ja|en>', "language (default: the system's)", '言語（既定はシステムの言語）').choices(
    languages,
  ),
  option(
    '--set <name=value>',
    'give a parameter, such as Session.UseKeyValueStore=true; may be repeated',
    'パラメータを指定します（例: Session.UseKeyValueStore=true。複数可）',
  ).argParser(addSetting),
  option(
    '--pleasanter <version>',
    "Pleasanter's release, such as 1.5.3.0",
    'プリザンターのバージョン（例: 1.5.3.0）',
  ),
  option(
    '--at <time>',
    'capture time, such as 2026-10-05T09:18+09:00',
    '取得時刻（例: 2026-10-05T09:18+09:00）',
  ),
  option(
    '--zone <zone>',
    "the database's time zone, such as Asia/Tokyo",
    'データベースのタイムゾーン（例: Asia/Tokyo）',
  ),
  option(
    '--encoding <name>',
    'encoding of the input, such as shift_jis',
    '入力の文字コード（例: shift_jis）',
  ),
  option(
    '--database <name>',
    'the database to take from a dump of several',
    '複数のデータベースを含むダンプから読むデータベース',
  ),
  option(
    '--whole <table>',
    'count a query result as the whole table, though it does not show so; may be repeated',
    '全行かどうか判別できない検索結果を、テーブル全体として扱います（複数可）',
  ).argParser(repeated),
  option(
    '--connect',
    'connect, read-only, to the stores that the Parameters folder names',
    'Parameters フォルダに設定された接続先に、読み取り専用で接続します',
  ),
  option(
    '--tls <verify|unverified|off>',
    'for connections that do not say; off accepts clear text',
    'TLS の指定がない接続に適用します（off は平文を許容）',
  ).choices(['verify', 'unverified', 'off']),
];

export function openRequest(inputs: string[], options: CommonOptions): OpenRequest {
  const { set, pleasanter, at, zone, encoding, database, whole, connections = [] } = options;
  const settings = { ...set };
  for (const [name, value] of Object.entries({ pleasanter, capturedAt: at, zone })) {
    if (value !== undefined) settings[name] = value;
  }
  return { inputs: [...connections, ...inputs], settings, encoding, database, whole };
}

export function readerFor({ reveal, withNames }: CommonOptions): Reader<'text'> {
  const masked = withNames ? 'outside-with-names' : 'outside';
  return { language, audience: reveal ? 'revealed' : masked, form: 'text' };
}
