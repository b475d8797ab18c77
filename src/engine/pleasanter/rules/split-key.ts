import { askingFor } from '../../model/advice.ts';
import type { Entry } from '../../model/entry.ts';
import { cures } from '../cures.ts';
import { keyKindOf } from '../catalog/index.ts';
import { fieldOf } from '../store/field.ts';
import { defineRule } from './support/define-rule.ts';
import { about, fromEntries, observe, together } from '../queries/evidence.ts';
import { isSplit, looksLikePage } from '../queries/reading.ts';

const withKeys = (keys: string) =>
  `SELECT t.id FROM keys k CROSS JOIN entries t ON t.key = k.id WHERE instr(k.name, '_') AND ${keys}`;

/** Pleasanter's own are always split. So are locks, which have a rule of their own. */
const certain = `e.id IN (${withKeys("k.kind NOT IN ('lock', 'unknown')")})`;
const possible = `e.id IN (${withKeys("k.kind = 'unknown'")} UNION ALL
  SELECT t.id FROM pages p CROSS JOIN keys k CROSS JOIN entries t ON t.key = k.id AND t.page = p.id
  WHERE instr(p.name, '_') AND NOT instr(k.name, '_'))`;

/** An extension's `Name_items/5` is most likely a plain key with its page, which comes back whole. */
function isUnknownPagedKey(entry: Entry): boolean {
  const field = fieldOf(entry);
  return keyKindOf(entry.key).id === 'unknown' && looksLikePage(field.slice(field.indexOf('_') + 1));
}

export const splitKey = defineRule({
  id: 'split-key',
  symptoms: ['attachment-missing', 'link-sort-lost', 'passkey-fails'],
  keys: ['temp-file', 'link-view', 'passkey-registration', 'passkey-login'],
  restsOn: ['Session.UseKeyValueStore'],
  backend: 'redis',
  conditions: [
    'Redis back end only. **Error** for each field with `_` in its key or page that Get drops or returns under another name.',
    "Locks are left to `ineffective-lock`. An unknown key followed by a page, such as `Name_items/5`, is taken for an extension's and passes.",
  ],
  texts: {
    name: { en: 'Keys that Redis cannot give back', ja: 'Redis から読み出せないキー' },
    title: {
      en: '{count, plural, one {# value in Redis is} other {# values in Redis are}} never read back, because of an underscore in the name.',
      ja: '名前にアンダースコアを含むため、Redis の保存値 {count, number} 件を読み出せません。',
    },
    reason: {
      en: 'Pleasanter splits each Redis field at "_" and takes the second part for the page, so such a key never comes back. Unsaved attachments give “Specified information was not found”, passkeys fail with “The passkey response received is invalid or incomplete”, and link tables forget their order.',
      ja: 'プリザンターは Redis のフィールド名を「_」で分割し、2 番目をページとみなします。このため「_」を含むキーは読み出されません。保存前の添付ファイルは「指定された情報は見つかりませんでした。」、パスキーは「受信した Passkey 応答が無効または不完全です。」となり、リンクテーブルの並び順は元に戻ります。',
    },
    remedy: askingFor([cures.database()], {
      en: 'Only the database back end avoids this: set UseKeyValueStore to false in Session.json. Until then, save a record before opening its attachments.',
      ja: '回避するには Session.json の UseKeyValueStore を false にして、データベースに保存してください。それまでは、レコードを保存してから添付ファイルを開いてください。',
    }),
    value: {
      en: '{key} of {who} ({place}) is stored, but Get does not return it under that name.',
      ja: '{who} の {key}（{place}）は保存されていますが、この名前では読み出せません。',
    },
  },
  check(study, say) {
    const describe = (entry: Entry) => say.value(about(study, entry));
    const isLost = (entry: Entry) => !isUnknownPagedKey(entry) && isSplit(study, entry);
    const found = together(
      fromEntries(study, { store: 'redis', where: certain }, describe),
      fromEntries(study, { store: 'redis', where: possible }, describe, isLost),
    );
    return { observations: [observe('error', found, say)] };
  },
});
