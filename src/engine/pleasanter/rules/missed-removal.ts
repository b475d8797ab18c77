import { keyKinds } from '../catalog/index.ts';
import { defineRule } from './support/define-rule.ts';
import { about, fromEntries, nothing, observe, together } from './support/evidence.ts';
import { differsFromSaved } from './support/drafts.ts';

export const missedRemoval = defineRule({
  id: 'missed-removal',
  symptoms: ['settings-lost', 'wrong-user'],
  keys: ['site-settings', 'switch-login', 'chunked-upload'],
  restsOn: ['Session.UseKeyValueStore', 'pleasanter'],
  backend: 'redis',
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
  check(study, say) {
    const editorKeys = keyKinds.filter(({ editorState }) => editorState).map(({ id }) => id);
    const drafts = study.releaseHas('editorKeysClearedFromRedis')
      ? nothing
      : fromEntries(study, { store: 'redis', keyKinds: editorKeys }, (entry) =>
          differsFromSaved(study, entry) === false ? null : say.draft(about(study, entry)),
        );
    const switches = study.releaseHas('switchEndsUnderRedis')
      ? nothing
      : fromEntries(study, { store: 'redis', keyKinds: ['switch-login'] }, (entry) =>
          say.userSwitch(about(study, entry)),
        );
    const uploads = fromEntries(study, { store: 'redis', keyKinds: ['chunked-upload'] }, (entry) =>
      say.upload(about(study, entry)),
    );
    return { observations: [observe('warning', together(switches, drafts, uploads), say)] };
  },
});
