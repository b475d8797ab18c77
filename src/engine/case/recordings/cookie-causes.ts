import type { VerdictOutcome } from '../../model/investigation.ts';
import { defineMessages, type Text } from '../../model/message.ts';
import type { CookieReason } from '../../model/recording.ts';

type Texts = Record<'name' | 'why' | 'remedy', Text>;

const cause = (id: string, outcome: VerdictOutcome, texts: Texts) => {
  const say = defineMessages(`recording.cause.${id}`, texts);
  return { outcome, name: say.name(), why: say.why(), remedy: say.remedy() };
};

/** What a browser does to cookies is the same for every application. */
export const cookieCauses = {
  'secure-cookie': cause('secure-cookie', 'other-owner', {
    name: { en: 'A secure cookie over HTTP', ja: 'HTTP でのセキュア Cookie' },
    why: {
      en: 'The cookie is marked Secure, and a page is opened over plain HTTP. There the browser neither stores nor sends it, so the site sees a new visitor.',
      ja: 'Cookie に Secure 属性が付いていますが、HTTP で開かれるページがあります。HTTP ではブラウザが Cookie を保存も送信もしないため、新しい訪問者として扱われます。',
    },
    remedy: {
      en: 'Serve the whole site over HTTPS, redirect HTTP to it, and correct links that begin with http://.',
      ja: 'サイト全体を HTTPS で提供し、HTTP はリダイレクトしてください。http:// で始まるリンクも修正してください。',
    },
  }),
  samesite: cause('samesite', 'other-owner', {
    name: { en: 'SameSite holds the cookie back', ja: 'SameSite による Cookie の制限' },
    why: {
      en: 'The cookie’s SameSite setting keeps it from the request. Lax leaves it out of a POST or a frame from another site, as on the return from a payment page; Strict leaves it out of links too; and None is refused without Secure.',
      ja: 'SameSite の設定により、リクエストに Cookie が付きません。Lax では決済ページからの戻りなど他サイトからの POST やフレームで、Strict ではリンクでも送信されません。None は Secure 属性がないと拒否されます。',
    },
    remedy: {
      en: 'Have the other site return by GET, or answer its POST with a redirect before using the session. Otherwise set SameSite=None together with Secure, over HTTPS.',
      ja: '他サイトからは GET で戻すか、POST を受けたらセッションを使う前にリダイレクトしてください。できない場合は、HTTPS にしたうえで SameSite=None と Secure を設定してください。',
    },
  }),
  'host-change': cause('host-change', 'other-owner', {
    name: { en: 'The host name changes', ja: 'ホスト名の変化' },
    why: {
      en: 'The site is opened under a host name that its cookie does not belong to. The browser keeps cookies apart by host name, so the site sees a new visitor there.',
      ja: 'Cookie の発行先とは別のホスト名でサイトが開かれています。ブラウザは Cookie をホスト名ごとに管理するため、新しい訪問者として扱われます。',
    },
    remedy: {
      en: 'Use one host name in every link, mail and bookmark, and redirect the others to it. If subdomains must share the cookie, set its Domain to their parent.',
      ja: 'リンク、メール、ブックマークのホスト名を統一し、他のホスト名はリダイレクトしてください。サブドメイン間で共有する場合は、Cookie の Domain に親ドメインを設定してください。',
    },
  }),
  'cookie-path': cause('cookie-path', 'other-owner', {
    name: { en: 'The address is outside the cookie’s path', ja: 'Cookie の Path の範囲外' },
    why: {
      en: 'The cookie is limited to one path, and the request goes to another. Upper and lower case count as different.',
      ja: 'Cookie が特定のパスに限定されており、リクエストはその範囲外です。パスは大文字と小文字も区別されます。',
    },
    remedy: {
      en: 'Set the cookie’s Path to /, or spell the path the same way in every link.',
      ja: 'Cookie の Path を / にするか、すべてのリンクでパスの表記をそろえてください。',
    },
  }),
  'cookie-expired': cause('cookie-expired', 'expired', {
    name: { en: 'The cookie itself expired', ja: 'Cookie 自体の期限切れ' },
    why: {
      en: 'The cookie was given a lifetime of its own, and the browser dropped it when that passed.',
      ja: 'Cookie 自体に有効期限が設定されており、期限が過ぎてブラウザが破棄しました。',
    },
    remedy: {
      en: 'Remove or lengthen the cookie’s Max-Age or Expires. A session cookie is not renewed by use.',
      ja: 'Cookie の Max-Age や Expires を外すか、延ばしてください。セッションの Cookie は、使用しても延長されません。',
    },
  }),
  'lost-keys': cause('lost-keys', 'expired', {
    name: {
      en: 'Data Protection keys were lost or are not shared',
      ja: 'Data Protection のキーの消失・不一致',
    },
    why: {
      en: 'ASP.NET Core encrypts its cookies. A server that has lost the key in a restart, never had it, or runs under another application name cannot read them, and starts a new session.',
      ja: 'ASP.NET Core は Cookie を暗号化します。再起動でキーを失ったサーバ、キーを共有していないサーバ、アプリケーション名が異なるサーバは Cookie を読めず、新しいセッションを始めます。',
    },
    remedy: {
      en: 'Keep the Data Protection keys where they outlive a restart and every server reads them, under one application name.',
      ja: 'Data Protection のキーを、再起動後も残り全サーバから読める場所に保存し、アプリケーション名をそろえてください。',
    },
  }),
} satisfies Record<Exclude<CookieReason, 'unexplained'>, object>;
