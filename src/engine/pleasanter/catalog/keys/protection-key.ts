import { defineMessages } from '../../../model/message.ts';
import { secret } from '../../../model/tagged.ts';
import { marks, withheld } from '../../facts.ts';
import { vocabulary } from '../../vocabulary.ts';
import { defineKey } from '../define-key.ts';
import { ownerLifetime } from '../owners.ts';
import { instantIn } from '../values/json.ts';
import { againstCapture, wording, decoded, field, unreadable, validity } from '../values/wording.ts';

const dateIn = (xml: string, element: string): number | null =>
  instantIn(new RegExp(`<${element}>([^<]{1,40})</${element}>`).exec(xml)?.[1]);

/** Picks out the dates alone: the rest is key material. */
function readDates(text: string) {
  const xml = text.trim();
  const isElement = (name: string) => xml.startsWith(`<${name} `) && xml.endsWith(`</${name}>`);
  const dateOf = (root: string, element: string) => (isElement(root) ? dateIn(xml, element) : null);
  return {
    created: dateOf('key', 'creationDate'),
    activated: dateOf('key', 'activationDate'),
    expires: dateOf('key', 'expirationDate'),
    revoked: dateOf('revocation', 'revocationDate'),
  };
}

const say = defineMessages('protection-key-value', {
  summary: { en: 'Encryption key, {validity}', ja: '暗号化キー、{validity}' },
  revocation: { en: 'Revocation dated {time}', ja: 'キーの失効記録（{time}）' },
  created: vocabulary.created,
  activated: { en: 'In use from', ja: '使用開始' },
  unreadable: {
    en: 'Malformed XML stops the whole key ring from loading.',
    ja: 'XML が不正だと、データ保護キー全体を読み込めなくなります。',
  },
});

export const protectionKey = defineKey({
  id: 'protection-key',
  pattern: 'key-{GUID}',
  matches: /^(?:key-[\da-f]{8}(?:-[\da-f]{4}){3}-[\da-f]{12}|revocation-[\w-]{1,64})$/,
  aliasPrefix: 'key-ring-',
  category: 'system',
  sensitivity: 'secret',
  since: '1.3.48.0',
  brokenOnRedis: true,
  symptoms: ['everyone-logged-out'],
  phrases: 'キーリング, 暗号鍵, 暗号化キー, data protection',
  texts: {
    title: { en: 'Data protection key', ja: 'データ保護キー' },
    purpose: {
      en: "A key with which ASP.NET encrypts cookies. Its own encryption rests on XmlAesKey, by default the service's name, so treat it as plain text.",
      ja: 'ASP.NET が Cookie の暗号化に使うキーです。XmlAesKey で暗号化されていますが、既定ではサービス名が使われるため、平文と同様に扱ってください。',
    },
    scope: {
      en: 'Owned by @AspNetCoreDataProtectionKeys, unless keys are kept in Azure or a separate Redis.',
      ja: '所有者は @AspNetCoreDataProtectionKeys です。Azure や専用の Redis に保存する設定では作られません。',
    },
    writer: {
      en: 'ASP.NET adds one about every 90 days, and loads them all to read cookies.',
      ja: 'ASP.NET が約 90 日ごとに追加し、Cookie の復号のためにすべて読み込みます。',
    },
    rdb: {
      en: 'Removed when another key is stored, once it has been expired for 90 days.',
      ja: '期限切れから 90 日を過ぎた後、別のキーを保存するときに削除されます。',
    },
    redis: ownerLifetime.expiring(),
    trouble: {
      en: "Everyone is logged out, and servers reject each other's cookies. The same happens if XmlAesKey, or the service name that stands in for it, changes.",
      ja: '全員がログアウトされ、ほかのサーバが発行した Cookie も読み取れなくなります。XmlAesKey や、その既定値であるサービス名を変更した場合も同様です。',
    },
  },
  derive(facts, buffer, start, end) {
    const { created, expires, revoked } = readDates(buffer.toString('utf8', start, end));
    facts.moment = expires;
    if (created !== null) facts.details = { created };
    if (expires === null && revoked === null) facts.marks |= marks.unreadable;
    if (buffer.subarray(start, end).includes(withheld)) facts.marks |= marks.withheld;
  },
  decode(text, { store }, { clock }) {
    const { created, activated, expires, revoked } = readDates(text);
    if (revoked !== null) return decoded(say.revocation({ time: clock.stamp(revoked) }), secret(text));
    if (expires === null) return unreadable(text, say.unreadable());
    const time = (instant: number | null) =>
      instant === null ? wording.none() : againstCapture(instant, store, clock);
    return decoded(say.summary({ validity: validity(expires, store, clock) }), secret(text), [
      field(say.created(), time(created)),
      field(say.activated(), time(activated)),
      field(wording.expires(), time(expires)),
    ]);
  },
});
