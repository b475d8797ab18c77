import { defineMessages } from '../../../model/message.ts';
import { vocabulary } from '../../vocabulary.ts';
import { defineKey } from '../define-key.ts';
import { ownerLifetime } from '../owners.ts';
import { readableIf } from '../values/decoders.ts';
import { parseObject } from '../values/json.ts';
import {
  date,
  personalIfVetted,
  propertyFields,
  readProperties,
  whole,
  words,
  type Shapes,
} from '../values/properties.ts';
import { wording, decoded, unreadable } from '../values/wording.ts';

const shapes: Shapes = { Users: whole, Deadline: date, CreatedTime: date, Licensee: words, CheckSum: words };

const say = defineMessages('trial-license-value', {
  summary: { en: 'Trial licence (deadline: {deadline})', ja: 'トライアルライセンス（期限: {deadline}）' },
  unreadable: { en: "The trial's features are unavailable.", ja: 'トライアルの機能を使用できません。' },
});

export const trialLicense = defineKey({
  id: 'trial-license',
  pattern: 'KeyValue',
  category: 'system',
  sensitivity: 'personal',
  since: '1.4.15.0',
  texts: {
    title: vocabulary.trialLicence,
    purpose: {
      en: 'The deadline, user count and licensee of a 90-day trial. Do not edit or delete it.',
      ja: '90 日間のトライアルの期限、ユーザ数、使用者です。変更や削除はしないでください。',
    },
    scope: {
      en: 'Owned by @TrialLicense, with the page Info.',
      ja: '所有者は @TrialLicense、ページは Info です。',
    },
    writer: {
      en: 'CodeDefiner inserts it, and Pleasanter reads it at start-up by direct SQL.',
      ja: 'CodeDefiner が登録し、プリザンターが起動時に SQL で直接読み出します。',
    },
    rdb: ownerLifetime.permanent(),
    redis: ownerLifetime.alwaysRdb(),
    trouble: {
      en: "If it is lost or altered, the trial's features and extended columns disappear.",
      ja: '削除や変更をすると、トライアルの機能と拡張した項目が使えなくなります。',
    },
  },
  derive: readableIf(parseObject),
  decode(text) {
    const licence = parseObject(text);
    if (!licence) return unreadable(text, say.unreadable());
    const properties = readProperties(licence, shapes);
    return decoded(
      say.summary({ deadline: properties.known.get('Deadline') ?? wording.none() }),
      personalIfVetted(text, licence, properties),
      propertyFields(properties),
    );
  },
});
