import type { Entry } from '../../model/entry.ts';
import { keyKinds } from '../catalog/index.ts';
import type { PleasanterStudy } from '../study.ts';
import { defineRule } from './support/define-rule.ts';
import { about, fromEntries, observe, together } from '../queries/evidence.ts';
import { differsFromSaved } from '../queries/drafts.ts';

const editorKeys = keyKinds.filter(({ editorState }) => editorState).map(({ id }) => id);

/** What this release fails to remove. */
const leftBehind = (study: PleasanterStudy) =>
  [
    {
      kind: 'userSwitch' as const,
      keyKinds: ['switch-login'],
      fixed: study.releaseHas('switchEndsUnderRedis'),
    },
    { kind: 'draft' as const, keyKinds: editorKeys, fixed: study.releaseHas('editorKeysClearedFromRedis') },
    { kind: 'upload' as const, keyKinds: ['chunked-upload'], fixed: false },
  ].filter(({ fixed }) => !fixed);

const isHarmless = (study: PleasanterStudy, entry: Entry) => differsFromSaved(study, entry) === false;

export const missedRemoval = defineRule({
  id: 'missed-removal',
  symptoms: ['settings-lost', 'wrong-user'],
  keys: ['site-settings', 'switch-login', 'chunked-upload'],
  restsOn: ['Session.UseKeyValueStore', 'pleasanter'],
  backend: 'redis',
  conditions: [
    "Redis back end only. **Warning** for each upload marker; before 1.5.0.0, for each `SwitchLoginId`; and before 1.4.17.0, for each editor key, unless it equals the table's saved settings.",
  ],
  texts: {
    name: { en: 'Removal that misses Redis', ja: 'Redis から削除されない保存値' },
    title: {
      en: '{count, plural, one {# value stays} other {# values stay}} in Redis even when Pleasanter removes {count, plural, one {it} other {them}}.',
      ja: 'プリザンターが削除しても Redis に残る保存値が {count, number} 件あります。',
    },
    reason: {
      en: 'Removal deletes only from the database. Before 1.4.17.0, discarded edits return when the editor is opened again. Before 1.5.0.0, a user switch cannot be ended, and “Running with the new user” stays. The marker of a finished upload remains in every release.',
      ja: '削除処理はデータベースにしか作用しません。1.4.17.0 より前は、破棄した編集内容が編集画面を開き直すと復活します。1.5.0.0 より前はユーザの切り替えを終了できず、「スイッチしたユーザで実行中です。」が消えません。完了したアップロードの記録は、どのバージョンでも残ります。',
    },
    remedy: {
      en: 'Have these people log out, which deletes their hash. From 1.5.0.0 only upload markers remain, and they expire with the session.',
      ja: '該当するユーザにログアウトしてもらうと、ハッシュごと削除されます。1.5.0.0 以降で残るのはアップロードの記録だけで、セッションとともに消えます。',
    },
    draft: {
      en: '{who} keeps the draft {key} for {place}, which reopening the editor does not clear.',
      ja: '{who} に {place} の編集中データ {key} があり、編集画面を開き直しても消えません。',
    },
    userSwitch: {
      en: '{who} has switched user, and cannot return without logging out.',
      ja: '{who} はユーザを切り替えており、ログアウトしないと元に戻れません。',
    },
    upload: {
      en: '{who} keeps the upload marker {key}, whether or not the upload has finished.',
      ja: '{who} のアップロードの記録 {key} は、完了後も残ります。',
    },
  },
  cure: {
    severities: ['warning'],
    caution: {
      en: 'Run this when nobody is editing settings or uploading: unsaved edits are lost. Lists of mail addresses are spared, since a user editor that lost its list would erase the addresses on Update. Logging out clears those.',
      ja: '保存前の編集内容が失われるため、設定の編集やアップロードをしている人がいないときに実行してください。メールアドレスの一覧は、失われた状態で「更新」を押すとアドレスが消えるため、削除しません。こちらはログアウトすると消えます。',
    },
    *entries(study) {
      const kinds = leftBehind(study)
        .flatMap(({ keyKinds }) => keyKinds)
        .filter((kind) => kind !== 'mail-addresses');
      for (const entry of study.replica.entries({ store: 'redis', keyKinds: kinds })) {
        if (!isHarmless(study, entry)) yield entry;
      }
    },
  },
  check(study, say) {
    const found = leftBehind(study).map(({ kind, keyKinds }) =>
      fromEntries(
        study,
        { store: 'redis', keyKinds },
        (entry) => say[kind](about(study, entry)),
        kind === 'draft' ? (entry) => !isHarmless(study, entry) : undefined,
      ),
    );
    return { observations: [observe('warning', together(...found), say)] };
  },
});
