import { common } from '../../../../../resources/texts/common.ts';
import { defineRefusal } from '../../../model/refusal.ts';

// None of these quotes the address: where it cannot be parsed, any part of it may be a password.

export const badAddress = defineRefusal('bad-address', {
  cause: {
    en: 'The host, port or database of the connection cannot be made out.',
    ja: '接続先のホスト、ポート、またはデータベース名を読み取れません。',
  },
  wayOut: {
    en: 'Write it as in postgres://USER@HOST:5432/DATABASE or redis://HOST:6379/0. In a URL, a password needs % / ? and # written as %25 %2F %3F and %23; or leave it out, to be asked for it.',
    ja: 'postgres://ユーザ@ホスト:5432/データベース や redis://ホスト:6379/0 の形式で指定してください。URL にパスワードを含める場合、% / ? # は %25 %2F %3F %23 と書きます。省略すると入力を求めます。',
  },
});

export const unknownOption = defineRefusal('unknown-address-option', {
  cause: { en: 'The URL has an option that is not known.', ja: 'URL に不明なオプションがあります。' },
  wayOut: { en: 'Use only these: {names}.', ja: '使用できるオプション: {names}' },
});

export const badOption = defineRefusal('bad-address-option', {
  cause: {
    en: 'The connection’s “{name}” is missing or has a value that cannot be used.',
    ja: '接続の「{name}」が未指定か、使用できない値です。',
  },
  wayOut: common.giveExample,
});

export const noLogin = defineRefusal('no-login', {
  cause: {
    en: 'The connection names no user, and the current Windows login (Integrated Security) cannot be used.',
    ja: '接続にユーザ名がありません。Windows の統合認証（Integrated Security）は使用できません。',
  },
  wayOut: {
    en: 'Give a SQL Server login, or a Windows account as DOMAIN\\user, with its password.',
    ja: 'SQL Server 認証のログイン、または「ドメイン\\ユーザ」形式の Windows アカウントと、そのパスワードを指定してください。',
  },
});
