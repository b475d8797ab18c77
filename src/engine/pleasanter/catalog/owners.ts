import { common } from '../../../../resources/texts/common.ts';
import type { OwnerArticle, Sensitivity } from '../../model/catalog.ts';
import { defineMessages, type Message, type Text } from '../../model/message.ts';
import { plain } from '../../model/tagged.ts';
import { vocabulary } from '../vocabulary.ts';
import { standard, worded } from './define-key.ts';
import { idIn } from './values/json.ts';

export interface OwnerKind {
  id: 'browser' | 'ticket' | 'user' | 'lock' | 'key-ring' | 'smtp' | 'trial' | 'unknown';
  /** Set where the identifier is secret: its alias is this text and a number. */
  aliasPrefix?: string;
}

export const ownerLifetime = defineMessages('owner-lifetime', {
  cleaned: {
    en: 'The daily clean-up deletes each row once RetentionPeriod has passed since its last write.',
    ja: '最終更新から RetentionPeriod が過ぎた行は、日次の削除処理で削除されます。',
  },
  permanent: {
    en: 'Permanent: the daily clean-up spares owners that start with @.',
    ja: '無期限です。「@」で始まる所有者は、日次の削除処理の対象外です。',
  },
  expiring: {
    en: 'The whole hash expires RetentionPeriod after its last write. Reading does not extend it.',
    ja: '最後の書き込みから RetentionPeriod が過ぎると、ハッシュ全体が消えます。読み出しでは延長されません。',
  },
  alwaysRdb: { en: 'Always kept in the database.', ja: 'Redis を使う場合もデータベースに保存されます。' },
});

interface OwnerDefinition extends OwnerKind {
  pattern: string;
  title: Text;
  purpose: Text;
  rdb?: Message;
  redis?: Message;
}

const browser: OwnerDefinition = {
  id: 'browser',
  aliasPrefix: 'browser-',
  pattern: '{GUID}',
  title: common.browser,
  purpose: {
    en: "One browser's state, shared by its tabs. A client without cookies gets a new GUID for each request. With the key ring, the GUID yields the browser's cookie.",
    ja: 'ブラウザごとの状態で、タブ間で共有されます。Cookie を保持しないクライアントには、リクエストのたびに新しい GUID が発行されます。GUID とデータ保護キーがそろうと Cookie を偽造できます。',
  },
  rdb: standard.rdb(),
  redis: standard.redis(),
};

const ticket: OwnerDefinition = {
  id: 'ticket',
  aliasPrefix: 'ticket-',
  pattern: '{GUID}',
  title: vocabulary.ticket,
  purpose: {
    en: "One login. It holds AuthenticationTicket alone, and nothing stored links it to the browser's GUID. With the key ring, the GUID yields a login.",
    ja: 'ログイン 1 回につき 1 つ作られ、AuthenticationTicket だけを持ちます。ブラウザの GUID との対応は保存されません。GUID とデータ保護キーがそろうと、なりすましが可能です。',
  },
};

const user: OwnerDefinition = {
  id: 'user',
  pattern: '@{UserId}',
  title: common.user,
  purpose: {
    en: 'Views and Sessions API values saved for a user, in every browser and past logout. @0 is shared by all who are not logged in.',
    ja: 'ユーザ単位で保存したビューとセッション API の値です。どのブラウザでも共通で、ログアウトしても残ります。@0 は未ログインの全員で共有されます。',
  },
  rdb: ownerLifetime.permanent(),
};

const features: OwnerDefinition[] = [
  {
    id: 'lock',
    pattern: 'SessionExclusive',
    title: { en: 'Locks', ja: '排他制御' },
    purpose: {
      en: 'The locks of bulk jobs, one for each site.',
      ja: '一括処理のロックをサイトごとに保持します。',
    },
  },
  {
    id: 'key-ring',
    pattern: '@AspNetCoreDataProtectionKeys',
    title: { en: 'Key ring', ja: 'データ保護キー' },
    purpose: {
      en: 'The keys with which ASP.NET encrypts cookies.',
      ja: 'ASP.NET が Cookie の暗号化に使うキーを保持します。',
    },
    rdb: ownerLifetime.permanent(),
  },
  {
    id: 'smtp',
    pattern: 'SmtpOAuthToken',
    title: { en: 'SMTP token', ja: 'SMTP トークン' },
    purpose: { en: 'The OAuth token for sending mail.', ja: 'メール送信に使う OAuth トークンを保持します。' },
  },
  {
    id: 'trial',
    pattern: '@TrialLicense',
    title: vocabulary.trialLicence,
    purpose: {
      en: 'The licence of a 90-day trial. Leave it as it is.',
      ja: '90 日間のトライアルのライセンスです。変更や削除はしないでください。',
    },
    rdb: ownerLifetime.permanent(),
    redis: ownerLifetime.alwaysRdb(),
  },
];

const unknown: OwnerDefinition = {
  id: 'unknown',
  aliasPrefix: 'owner-',
  pattern: '*',
  title: { en: 'Unknown owner', ja: '不明な所有者' },
  purpose: {
    en: 'An identifier that stock Pleasanter does not use, perhaps from an extension or a later release. If it starts with @, the daily clean-up spares it.',
    ja: '標準のプリザンターが使わない識別子です。拡張ライブラリや新しいバージョンによるものと考えられます。「@」で始まる場合は、日次の削除処理の対象外です。',
  },
};

export const featureOwners = features.map(({ pattern }) => pattern);

export const ownerArticles = [browser, ticket, user, ...features, unknown].map((owner): OwnerArticle => {
  const sensitivity: Sensitivity = owner.aliasPrefix === undefined ? 'plain' : 'secret';
  return {
    kind: plain(owner.id),
    pattern: plain(owner.pattern),
    title: worded(`owner.${owner.id}.title`, owner.title),
    purpose: worded(`owner.${owner.id}.purpose`, owner.purpose),
    lifetime: { rdb: owner.rdb ?? ownerLifetime.cleaned(), redis: owner.redis ?? ownerLifetime.expiring() },
    sensitivity,
  };
});

export const userIdOf = (owner: string): number | null =>
  owner.startsWith('@') && owner.length <= 11 ? idIn(owner.slice(1)) : null;

export function ownerKindOf(name: string, holdsTicket: boolean): OwnerKind {
  if (/^[\dA-F]{32}$/.test(name)) return holdsTicket ? ticket : browser;
  if (userIdOf(name) !== null) return user;
  return features.find(({ pattern }) => pattern === name) ?? unknown;
}
