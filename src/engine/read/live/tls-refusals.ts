import { defineRefusal } from '../../model/refusal.ts';

export const badCertificate = defineRefusal('bad-certificate', {
  cause: {
    en: 'The certificate of {server} {fault, select, name {is for another host name} date {has expired or is not yet valid} other {is not signed by a trusted authority}}.',
    ja: '{server} の証明書は、{fault, select, name {別のホスト名のものです} date {有効期間外です} other {信頼された認証局の署名がありません}}。',
  },
  wayOut: {
    en: 'Connect by the name in the certificate, and give its authority’s PEM file as “ca”. To skip the check for this connection, set “tls” to unverified.',
    ja: '証明書に記載のホスト名で接続し、認証局の PEM ファイルを「ca」で指定してください。この接続に限り検証を省く場合は、「tls」を unverified にします。',
  },
});

export const noTls = defineRefusal('no-tls', {
  cause: { en: '{server} does not offer TLS.', ja: '{server} は TLS に対応していません。' },
  wayOut: {
    en: 'Check the port, or set “tls” to off, preferably through an SSH tunnel.',
    ja: 'ポート番号を確認するか、「tls」を off にしてください。その場合は SSH トンネルの併用をおすすめします。',
  },
});

export const clearText = defineRefusal('clear-text', {
  cause: {
    en: '{kind, select, redis {TLS is not turned on for {server}} other {{server} does not offer TLS}}, so the password and the stored login tickets would cross the network in clear. No login was sent.',
    ja: '{kind, select, redis {{server} への接続で TLS が有効になっていない} other {{server} は TLS に対応していない}}ため、パスワードや保存されている認証チケットが平文でネットワークを流れます。ログイン情報は送信していません。',
  },
  wayOut: {
    en: '{kind, select, redis {Turn TLS on (rediss://)} other {Have TLS set up on the server}}, or use an SSH tunnel. On a network that you trust, accept clear text by setting “tls” to off: ?tls=off in a URL, or --tls off on the command line.',
    ja: '{kind, select, redis {TLS を有効にする（rediss://）} other {サーバに TLS を設定してもらう}}か、SSH トンネルを使ってください。信頼できるネットワークで平文を許容する場合は、「tls」を off にします（URL では ?tls=off、コマンドラインでは --tls off）。',
  },
});

/** BoringSSL checks this in the handshake itself, whether or not the certificate is verified. */
export const keyUsage = defineRefusal('certificate-key-usage', {
  cause: {
    en: 'The certificate of {server} does not allow digital signatures, which the desktop app’s TLS library insists on (KEY_USAGE_BIT_INCORRECT).',
    ja: '{server} の証明書はキー使用法に「デジタル署名」を含まないため、デスクトップアプリの TLS ライブラリでは使用できません（KEY_USAGE_BIT_INCORRECT）。',
  },
  wayOut: {
    en: 'Have the server given a certificate whose key usage includes Digital Signature, or run Session Loupe on Node.js, or use an SSH tunnel with “tls” off. Setting “tls” to unverified does not help.',
    ja: 'キー使用法に「デジタル署名」を含む証明書をサーバに設定してもらうか、Session Loupe を Node.js で実行するか、「tls」を off にして SSH トンネルを使ってください。「tls」を unverified にしても解消しません。',
  },
});
