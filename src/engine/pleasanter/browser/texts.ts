import { common } from '../../../../resources/texts/common.ts';
import { defineMessages } from '../../model/message.ts';
import { vocabulary } from '../vocabulary.ts';

export const titles = defineMessages('browser.step', {
  issued: common.cookie,
  stored: common.browser,
  sent: common.request,
  read: { en: 'Keys', ja: 'キー' },
  accepted: common.lifetime,
});

export type StepId = keyof typeof titles;

export const questions = defineMessages<StepId>('browser.question', {
  issued: { en: 'Does the recording show a login cookie?', ja: '記録にログインの Cookie はあるか' },
  stored: { en: 'Did the browser store it?', ja: 'ブラウザは Cookie を保存したか' },
  sent: { en: 'Did every request carry it?', ja: 'どのリクエストにも Cookie が付いているか' },
  read: { en: 'Could the server still read it?', ja: 'サーバは Cookie を読み取れたか' },
  accepted: { en: 'Did the server accept it?', ja: 'サーバは Cookie を受け付けたか' },
});

export const say = defineMessages('browser', {
  shown: {
    en: 'The HAR file shows the login cookie.',
    ja: 'HAR ファイルにログインの Cookie が記録されています。',
  },
  hidden: {
    en: 'The HAR file shows no login cookie. Browsers leave cookies out of it unless told otherwise.',
    ja: 'HAR ファイルにログインの Cookie がありません。ブラウザは、指定しない限り Cookie を除いてエクスポートします。',
  },
  nothing: {
    en: 'The recording shows nothing amiss here.',
    ja: '記録の範囲では、この点に問題は見られません。',
  },
  unseen: { en: 'The recording cannot show this.', ja: 'この点は、記録からは確認できません。' },
  doubtful: {
    en: 'The cookie went astray, but the recording does not settle why.',
    ja: 'Cookie に異常が見られますが、理由は記録からは特定できません。',
  },
  rejected: {
    en: 'The browser sent its login cookie, and the server answered with the login screen, so the browser is not at fault. The login may have expired after the pause of {pause}, or the server may have lost the ticket or its keys: the recording cannot tell which.',
    ja: 'ブラウザはログインの Cookie を送信しましたが、サーバはログイン画面を返しました。ブラウザ側の問題ではありません。操作のなかった {pause}の間にログインの期限が切れたか、サーバが認証チケットまたはキーを失ったと考えられますが、記録だけでは区別できません。',
  },
  noLogout: {
    en: 'The recording does not show the moment of a logout.',
    ja: '記録には、ログアウトされた時点の通信が含まれていません。',
  },
  expiredName: { en: 'The login expired', ja: 'ログインの期限切れ' },
  expired: {
    en: 'The browser sent its login cookie after a pause of {pause}. That is longer than RetentionPeriod ({retention}), so the login had expired.',
    ja: '前回の操作から {pause}が経過していました。セッションの保持期間（RetentionPeriod、{retention}）を超えたため、ログインの期限が切れていました。',
  },
  lengthen: {
    en: 'If that is too soon, raise RetentionPeriod in Session.json and restart Pleasanter.',
    ja: '短すぎる場合は、Session.json の RetentionPeriod を延ばし、プリザンターを再起動してください。',
  },
  secureCookies: {
    en: 'If the site must stay on HTTP, set SecureCookies to false in Security.json and restart Pleasanter.',
    ja: 'HTTP のまま運用する場合は、Security.json の SecureCookies を false にして、プリザンターを再起動してください。',
  },
  ringExpires: {
    en: 'With these settings Pleasanter keeps the keys in Redis, and lets them expire like a session.',
    ja: '現在の設定では、プリザンターがこのキーを Redis に保存し、セッションと同じ期限で消してしまいます。',
  },
  moveRing: vocabulary.moveKeyRing,
  needData: vocabulary.needData,
  serverData: {
    en: 'the Parameters folder and a backup with SysLogs, and the name of the person',
    ja: 'Parameters フォルダ、SysLogs を含むバックアップ、対象のユーザ名',
  },
  collect: { en: 'Collect {things}.', ja: '次の資料を入手してください：{things}。' },
  send: {
    en: 'Could you please send us {things}?',
    ja: 'お手数ですが、次の資料をお送りいただけますでしょうか。\n・{things}',
  },
  user: {
    en: 'Please open Pleasanter by its usual address, and log in again.',
    ja: 'プリザンターを通常のアドレスから開き、ログインし直してください。',
  },
  remedies: {
    en: 'For the user: {user} For the administrator: {admin}',
    ja: 'ユーザ：{user} 管理者：{admin}',
  },
  forAdmin: { en: 'For your administrator: {admin}', ja: '【管理者の方へ】\n{admin}' },
});
