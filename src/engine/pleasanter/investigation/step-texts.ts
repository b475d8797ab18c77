import { common } from '../../../../resources/texts/common.ts';
import { defineMessages } from '../../model/message.ts';

export const say = defineMessages('step', {
  key: common.key,
  keyQuestion: { en: 'Which key does this concern?', ja: 'どのキーが関係するか' },
  keyResult: { en: '{key}: {title}', ja: '{key}：{title}' },
  owner: common.owner,
  ownerQuestion: { en: 'Whose values does the request read?', ja: 'リクエストは誰の値を読むか' },
  ofRequest: {
    en: '{owner}, the browser session of the request at {time}.',
    ja: '{time} のリクエストが使ったセッションは {owner} です。',
  },
  ofLastUsed: {
    en: '{owner}, the browser session that {person} used last.',
    ja: '{person} が最後に使ったセッションは {owner} です。',
  },
  ofUser: {
    en: '{owner}, which {person} has in every browser.',
    ja: '{person} のユーザ単位の保存先 {owner} です（どのブラウザでも共通）。',
  },
  ofFeature: { en: "{owner}, the feature's own identifier.", ja: 'この機能専用の所有者 {owner} です。' },
  ofLogin: {
    en: 'Each login has a ticket as its owner, and no stored ticket can be tied to this login.',
    ja: 'ログインごとに認証チケットが所有者になります。このログインのものと特定できるチケットは保存されていません。',
  },
  noOwner: { en: 'No single owner is known.', ja: 'どのブラウザやユーザの値かは特定できません。' },
  page: common.page,
  pageQuestion: { en: 'Does the Page match?', ja: 'ページは一致するか' },
  pageless: {
    en: 'The key belongs to no page, so every screen reads it.',
    ja: 'このキーはページに依存せず、どの画面からも読み込まれます。',
  },
  noPage: { en: 'The Page is not known.', ja: 'ページは不明です。' },
  onPage: { en: 'The request reads {place}.', ja: 'リクエストが読むページは {place} です。' },
  onList: {
    en: 'The request reads {place}, whose view save type is {type}.',
    ja: 'リクエストが読むページは {place} で、「ビューの保存種別」は「{type}」です。',
  },
  onPageSaving: {
    en: 'The request reads {place}. The view save type of {site} is {type}.',
    ja: 'リクエストが読むページは {place} です。{site} の「ビューの保存種別」は「{type}」です。',
  },
  store: common.store,
  storeQuestion: { en: 'Is it read from where it is written?', ja: '書き込み先と読み込み先は同じか' },
  rdb: {
    en: 'It is written to the Sessions table and read from there.',
    ja: 'Sessions テーブルに書き込まれ、そこから読み込まれます。',
  },
  redis: {
    en: 'Pleasanter reads its sessions from Redis.',
    ja: 'プリザンターは Redis からセッションを読み込みます。',
  },
  lifetime: common.lifetime,
  lifetimeQuestion: {
    en: 'Was it read once, removed, replaced or too old?',
    ja: '消費、削除、上書き、期限切れはないか',
  },
  noLifetime: { en: 'Its lifetime is not known.', ja: '有効期間は不明です。' },
  entry: {
    en: '{key} of {who} for {place}, in {store, select, redis {Redis} other {the database}}, last written at {time}: {value}',
    ja: '{who} の {key}（{place}、{store, select, redis {Redis} other {データベース}}、最終更新 {time}）：{value}',
  },
  request: { en: '{time} {path} in {owner}', ja: '{time} {path}（{owner}）' },
  failure: {
    en: '{time} {path} in {owner} failed: {error}',
    ja: '{time} {path}（{owner}）でエラー：{error}',
  },
});
