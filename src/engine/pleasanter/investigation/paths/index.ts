import type { SymptomGuide } from '../../../model/investigation.ts';
import { defineMessages } from '../../../model/message.ts';
import { everyoneLoggedOut } from '../../activity/everyone-logged-out.ts';
import { slow } from '../../activity/slow.ts';
import type { KeyKind } from '../../catalog/key-kind.ts';
import type { SymptomId } from '../../symptoms.ts';
import { symptomsByKey } from '../incidents.ts';
import type { Inquiry } from '../inquiry.ts';
import type { Trail } from '../trail.ts';
import { apiValueMissing, otherKey } from './api-value.ts';
import { addressesErased, settingsLost } from './editors.ts';
import { filterStuck } from './filter-stuck.ts';
import { filterLost, viewByKey } from './filter.ts';
import { attachmentMissing, passkeyFails, uploadFails } from './handovers.ts';
import { taskBlocked, tasksOverlap } from './locks.ts';
import { loggedOut } from './login.ts';
import { mailFails } from './mail.ts';
import { messageMisplaced, messageMissing } from './notice.ts';
import { announcementReturns, linkSortLost, viewModeLost, wrongLanguage, wrongLayout } from './screens.ts';
import { siteError } from './site-error.ts';
import { stillLoggedIn } from './still-logged-in.ts';
import { wrongUser } from './user-switch.ts';

type Follow = (inquiry: Inquiry) => Trail;

const groups = defineMessages('symptom-group', {
  lists: { en: 'Lists and screens', ja: '一覧・画面' },
  logins: { en: 'Logins', ja: 'ログイン' },
  editing: { en: 'Editing', ja: '編集' },
  server: { en: 'API and server', ja: 'API・サーバ' },
});

export interface Path extends Omit<SymptomGuide, 'id' | 'title'> {
  follow: Follow;
  /** Words that people use for it: its topic, what they say is wrong, and what sets it apart from a wider symptom. */
  words: [topic: RegExp, trouble?: RegExp, telltale?: RegExp];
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
const filters =
  /filter|\bviews?\b(?! mode)|ビュー(?!モード)|sort|search|narrow|フィルタ|ソー[トタ]|絞り?込|検索|並び|並べ/;
const gone =
  /gone|vanish|shows? (?:everything|all)|disappear|los[et]|forg[eo]t|reset|missing|surviv|ke(?:ep|pt) (?:my|the)|(?:be|is|not) kept|still (?:saved|there)|cost|ignor|no filter|解除され(?!な|ませ)|見当たら|見当たり|(?:フィルタ|絞り?込み?)[がはも](?:な[いかく]|ありませ|設定されてい?[なま])|初期状態|消え(?!な|ませ)|なくな|無くな|外れ|リセット|クリアされ|元に戻|戻(?!ってき|ってく)[るっり]|保存され|保持され|反映され|残(?:って(?:い?な|いませ|いますか)|りますか|らな|りませ)/;
const notices = /notice|message|created|confirmation|banner|メッセージ|作成しました|通知が/;
const logins =
  /log(?:ged|s)? ?(?:in|out|on)|sign(?:ed)? ?(?:in|out)|authori[sz]e|password|パスワード|ログ(?:イン|アウト)|認証|セッション切れ/;
const jobs = /import|export|bulk|task|job|\b(?:b|un)?lock|インポート|エクスポート|一括|タスク|ロック|排他/;

/** In the order in which the wizard lists them. */
export const paths: Record<SymptomId, Path> = {
  'filter-lost': path('lists', filterLost, [filters, gone], place),
  'filter-stuck': path(
    'lists',
    filterStuck,
    [
      /filter|search|\b(?:key)?word|record|キーワード|フィルタ|絞り?込|検索|レコード/,
      /stuck|clear|returns|(?:com(?:es|ing)|is|it's) back|hid|records? (?:are |is |seems? )?missing|解除(?!され[^なま]|されま[すし])|消え(?:な|ませ)|戻って[きく]|復活|消しても|空にしても|残(?:る|ったまま|ってしま|り続)|レコードが.*(?:表示され|見え|出(?:てこ|てき)?)(?:な|ませ)/,
    ],
    place,
  ),
  'view-mode-lost': path(
    'lists',
    viewModeLost,
    [/calendar|kan?m?ban|gantt|カレンダー|カンバン|ガント|クロス集計/, /back|戻/],
    place,
  ),
  'link-sort-lost': path(
    'lists',
    linkSortLost,
    [/link|リンク/, filters, /link(?:ed)? tables?|リンク(?:先の|元の)?(?:テーブル|一覧)/],
    place,
  ),
  'site-error': path(
    'lists',
    siteError,
    [
      /error|exception|same key|\b500\b|エラー|問題が発生|同一のキー|開け(?:な|ませ)/,
      /same key|internal|application|23505|duplicate|内部サーバ|アプリケーション|同一のキー/,
    ],
    place,
  ),
  'message-missing': path(
    'lists',
    messageMissing,
    [notices, /n[o']t |no |never|missing|(?:出|され)(?:な|ませ)/],
    place,
  ),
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
  'still-logged-in': path('logins', stillLoggedIn, [
    logins,
    /still (?:logged|signed)|stays? (?:logged|signed)|(?:can ?not|can't|won't|does ?n[o']t) (?:log|sign) ?(?:me )?out|straight in|したまま|されたまま|アウト(?:でき|され)(?:な|ませ)|アウトしても.*(?:入れ|ログイン)/,
    /still (?:logged|signed)|stays? (?:logged|signed)|したまま|アウト(?:でき|され)(?:な|ませ)/,
  ]),
  'wrong-user': path(
    'logins',
    wrongUser,
    [
      /switch|(?:another|other|wrong|new) user|someone else|スイッチ|切り替え|[別他]の(?:ユーザ|人|方)|[別他]人/,
      /name|\bas (?:an?|some)|\b(?:see|show|becom|becam|return|back)|名前|名[がで]|として|になって|戻|見え|の(?:画面|データ|情報)|切り替わ/,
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
    [
      /\bapi\b|404|sessionkey|\buser_|script|スクリプト|not found|見つかりません/,
      /404|session|\buser_|value|stored|セッション|値|保存した/,
    ],
    { key: true },
  ),
  'upload-fails': path('server', uploadFails, [/upload|chunk|アップロード/, /api|chunk|分割/]),
  'task-blocked': path(
    'server',
    taskBlocked,
    [jobs, /another task|429|block|stuck|処理中|実行中|[別他]のタスク|でき(?:な|ませ)/],
    {
      ...place,
      ...anybody,
    },
  ),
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
export function pathOfKey({ id, pageScoped }: KeyKind): Pick<Path, 'follow' | 'person' | 'place'> {
  const symptom = id === 'view' ? undefined : symptomsByKey[id];
  if (symptom) return paths[symptom];
  // A lock's name holds its site.
  if (id === 'lock') return { ...paths['task-blocked'], place: false };
  return {
    follow: id === 'view' ? viewByKey : otherKey,
    person: 'needed',
    place: pageScoped || id === 'unknown',
  };
}
