import type { SymptomGuide } from '../../../model/investigation.ts';
import { defineMessages } from '../../../model/message.ts';
import type { KeyKindId } from '../../catalog/key-kind.ts';
import type { SymptomId } from '../../symptoms.ts';
import type { Inquiry } from '../inquiry.ts';
import type { Trail } from '../trail.ts';
import { apiValueMissing } from './api-value.ts';
import { addressesErased, settingsLost } from './editors.ts';
import { filterStuck } from './filter-stuck.ts';
import { filterLost, viewByKey } from './filter.ts';
import { attachmentMissing, passkeyFails, uploadFails } from './handovers.ts';
import { everyoneLoggedOut } from './key-ring.ts';
import { taskBlocked, tasksOverlap } from './locks.ts';
import { loggedOut } from './login.ts';
import { messageMisplaced, messageMissing } from './notice.ts';
import { announcementReturns, linkSortLost, viewModeLost, wrongLanguage, wrongLayout } from './screens.ts';
import { mailFails, slow } from './server.ts';
import { siteError } from './site-error.ts';
import { wrongUser } from './user-switch.ts';

export type Follow = (inquiry: Inquiry) => Trail;

const groups = defineMessages('symptom-group', {
  lists: { en: 'Lists and screens', ja: '一覧・画面' },
  logins: { en: 'Logins', ja: 'ログイン' },
  editing: { en: 'Editing', ja: '編集' },
  server: { en: 'API and server', ja: 'API・サーバ' },
});

export interface Path extends Omit<SymptomGuide, 'id' | 'title'> {
  follow: Follow;
  /** Words that people use for it: its topic, and what they say is wrong. */
  words: [topic: RegExp, trouble?: RegExp];
}

const path = (
  group: keyof typeof groups,
  follow: Follow,
  words: Path['words'],
  asks: Partial<Path> = {},
): Path => ({
  group: groups[group](),
  follow,
  words,
  person: 'needed',
  place: false,
  key: false,
  ...asks,
});

const place = { place: true };
const nobody = { person: 'unused' } as const;
const anybody = { person: 'optional' } as const;
const filters = /filter|sort|search|フィルタ|ソー[トタ]|絞り?込|検索|並び|並べ/;
const gone =
  /gone|vanish|disappear|los[et]|forg[eo]t|reset|missing|消え|なくな|無くな|外れ|リセット|戻[るっり]|保存され|保持され/;
const notices = /notice|message|created|メッセージ|作成しました|通知が/;
const logins =
  /log(?:ged|s)? ?(?:in|out|on)|sign(?:ed)? ?(?:in|out)|authori[sz]e|ログ(?:イン|アウト)|認証|セッション切れ/;
const jobs = /import|export|bulk|task|job|lock|インポート|エクスポート|一括|タスク|ロック|排他/;

/** In the order in which the wizard lists them. */
export const paths: Record<SymptomId, Path> = {
  'filter-lost': path('lists', filterLost, [filters, gone], place),
  'filter-stuck': path(
    'lists',
    filterStuck,
    [
      /filter|search|record|フィルタ|絞り?込|検索|レコード/,
      /stuck|clear|com(?:es|ing) back|hid|解除|消えな|残[るっり]|表示されな|見えな|出てこな/,
    ],
    place,
  ),
  'view-mode-lost': path(
    'lists',
    viewModeLost,
    [/calendar|kan?m?ban|gantt|カレンダー|カンバン|ガント|クロス集計/, /back|戻/],
    place,
  ),
  'link-sort-lost': path('lists', linkSortLost, [/link|リンク/, filters], place),
  'site-error': path(
    'lists',
    siteError,
    [
      /error|exception|same key|\b500\b|エラー|問題が発生|同一のキー|開けな/,
      /same key|internal|application|23505|duplicate|内部サーバ|アプリケーション|同一のキー/,
    ],
    place,
  ),
  'message-missing': path('lists', messageMissing, [notices, /not |no |missing|出な|されな/], place),
  'message-misplaced': path('lists', messageMisplaced, [notices, /another|other|wrong|別の|違う|関係な/]),
  'wrong-layout': path('lists', wrongLayout, [
    /phone|mobile|layout|responsive|スマ[ホー]|モバイル|デスクトップ表示|レスポンシブ/,
  ]),
  'announcement-returns': path('lists', announcementReturns, [
    /announcement|お知らせ/,
    /again|back|return|また|再び|何度/,
  ]),
  'logged-out': path('logins', loggedOut, [
    logins,
    /^(?!.*(?:everyone|everybody|all |全員|一斉|みんな)).*(?:out|screen|again|unable|アウト|画面|切れ|できません)/,
  ]),
  'everyone-logged-out': path('logins', everyoneLoggedOut, [logins, /every|all |全員|一斉|みんな/], nobody),
  'wrong-user': path(
    'logins',
    wrongUser,
    [
      /switch|(?:another|other|wrong|new) user|someone else|スイッチ|切り替え|別のユーザ|他のユーザ|別人/,
      /user|ユーザ/,
    ],
    anybody,
  ),
  'passkey-fails': path('logins', passkeyFails, [/passkey|webauthn|fido|パスキー/, /./]),
  'wrong-language': path('logins', wrongLanguage, [/language|english|言語|英語/, logins]),
  'settings-lost': path(
    'editing',
    settingsLost,
    [/setting|テーブルの管理|設定/, /revert|discard|元に戻|反映され|破棄|消え|los[et]/],
    place,
  ),
  'addresses-erased': path('editing', addressesErased, [/address|アドレス/, gone]),
  'attachment-missing': path(
    'editing',
    attachmentMissing,
    [/attach|download|not found|添付|ダウンロード|見つかりません/, /file|ファイル|添付/],
    place,
  ),
  'api-value-missing': path(
    'server',
    apiValueMissing,
    [/\bapi\b|404|sessionkey|not found|見つかりません/, /404|session|セッション/],
    { key: true },
  ),
  'upload-fails': path('server', uploadFails, [/upload|chunk|アップロード/, /api|chunk|分割/]),
  'task-blocked': path('server', taskBlocked, [jobs, /another task|429|block|stuck|処理中|できな/], {
    ...place,
    ...anybody,
  }),
  'tasks-overlap': path('server', tasksOverlap, [jobs, /same time|at once|overlap|twice|同時|重複|二重/], {
    ...place,
    ...anybody,
  }),
  'mail-fails': path(
    'server',
    mailFails,
    [/mail|smtp|oauth|メール|通知/, /send|fail|arriv|送信|届か/],
    nobody,
  ),
  slow: path('server', slow, [/slow|grow|large|遅|重い|肥大|増え/], nobody),
};

/** The path for a key that is asked about by name. */
export const pathsByKey: Partial<Record<KeyKindId, Follow>> = {
  view: viewByKey,
  'link-view': linkSortLost,
  'view-mode': viewModeLost,
  message: messageMissing,
  ticket: loggedOut,
  'protection-key': everyoneLoggedOut,
  'switch-login': wrongUser,
  'site-settings': settingsLost,
  'mail-addresses': addressesErased,
  'temp-file': attachmentMissing,
  'chunked-upload': uploadFails,
  'passkey-login': passkeyFails,
  'passkey-registration': passkeyFails,
  'user-area': apiValueMissing,
  lock: taskBlocked,
  'smtp-token': mailFails,
  language: wrongLanguage,
  responsive: wrongLayout,
  'closed-announcement': announcementReturns,
};
