import { common } from '../../../../resources/texts/common.ts';
import { defineMessages } from '../../model/message.ts';
import { vocabulary } from '../vocabulary.ts';

export const stepTitles = defineMessages('aspnet.step', {
  lock: vocabulary.lock,
  queue: { en: 'Queue', ja: '待ち行列' },
  size: common.size,
  calls: { en: 'Calls', ja: '呼び出し' },
  process: { en: 'Process', ja: 'プロセス' },
  id: { en: 'Id', ja: 'ID' },
  application: common.application,
  store: common.store,
  lifetime: common.lifetime,
  access: { en: 'Access', ja: 'アクセス設定' },
  ending: { en: 'End of the request', ja: 'リクエストの終了' },
  holding: vocabulary.lock,
  overwriting: { en: 'Other requests', ja: '他のリクエスト' },
  mode: vocabulary.mode,
  firstWrite: { en: 'First write', ja: '最初の書き込み' },
  cookie: common.cookie,
  url: common.url,
  reading: { en: 'Reading the id', ja: 'ID の処理' },
  cleanUp: { en: 'Clean-up', ja: '削除' },
  timeout: vocabulary.timeout,
  number: { en: 'Number', ja: '件数' },
  files: { en: 'Files', ja: 'ファイル' },
  browser: common.browser,
  elsewhere: { en: 'Outside the session', ja: 'セッション以外' },
  intruder: common.store,
});

export type StepId = keyof typeof stepTitles;

export const stepQuestions = defineMessages<StepId>('aspnet.step.question', {
  lock: { en: 'Is a lock being held?', ja: '解放されていないロックはないか' },
  queue: {
    en: 'Do one browser’s requests wait for each other?',
    ja: '同じブラウザのリクエスト同士が待ち合っていないか',
  },
  size: { en: 'Are sessions large?', ja: 'セッションが大きすぎないか' },
  calls: { en: 'Is the store called needlessly?', ja: '保存先を無駄に呼び出していないか' },
  process: {
    en: 'Does the process that holds sessions keep them?',
    ja: 'セッションを保持するプロセスに問題はないか',
  },
  id: { en: 'Does the request bring the same id?', ja: 'リクエストは同じ ID を送っているか' },
  application: { en: 'Does it reach the same application?', ja: '同じアプリケーションに届いているか' },
  store: { en: 'Does every server look in the same place?', ja: 'どのサーバも同じ保存先を見ているか' },
  lifetime: { en: 'Is the session still there, and readable?', ja: 'セッションは残っていて、読み取れるか' },
  access: { en: 'May the page write?', ja: 'ページは書き込める設定か' },
  ending: { en: 'Did it get as far as saving?', ja: '保存まで到達したか' },
  holding: { en: 'Did it still hold the lock?', ja: '保存時にロックを保持していたか' },
  overwriting: { en: 'Did another overwrite it?', ja: '他のリクエストに上書きされていないか' },
  mode: { en: 'Are sessions on?', ja: 'セッションは有効か' },
  firstWrite: { en: 'Has anything been stored?', ja: '何かを保存したか' },
  cookie: { en: 'Does the cookie come back?', ja: 'Cookie は送り返されているか' },
  url: { en: 'Is the id in the address?', ja: 'ID を URL で渡していないか' },
  reading: {
    en: 'Does the server make and read ids rightly?',
    ja: 'サーバは ID を正しく発行し、読み取っているか',
  },
  cleanUp: { en: 'Are expired sessions removed?', ja: '期限切れのセッションは削除されているか' },
  timeout: { en: 'How long do sessions stay?', ja: 'セッションはどれだけ残るか' },
  number: { en: 'Are sessions made for nothing?', ja: '不要なセッションが作られていないか' },
  files: { en: 'Is it the sessions that grow?', ja: '増えているのはセッションか' },
  browser: { en: 'Do two people share a cookie?', ja: '2 人が Cookie を共有していないか' },
  elsewhere: {
    en: 'Does the data come from the session at all?',
    ja: 'そのデータは本当にセッションのものか',
  },
  intruder: { en: 'Can others reach the store?', ja: '第三者が保存先にアクセスできないか' },
});
