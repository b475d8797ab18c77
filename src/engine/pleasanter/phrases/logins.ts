import { anyOf, fails, someoneElse, thrownOut, type Saying } from '../../model/phrases.ts';

const logins = `ログイン, ログアウト, ログオン, ログオフ, サインイン, サインアウト, セッション, 認証, パスワード, id入力,
  idの入力, idを入れ, idを入力, 暗証番号, 入口, 入り口, log in, log out, log on, sign in, sign out, session, login, signin,
  credentials, authenticate, remember me`;
const cutOff = `切れ, 切断, 途切れ, タイムアウト, 期限切れ, 求められ, 聞かれ, 戻され, 飛ばされ, 保持されない, 維持されない,
  続かない, 持たない, 勝手に, 落ち, 外れ, 解除され, 要求され, 画面に戻, 残っていない, 残らない, expire, time out, unexpectedly,
  drop`;
const everyone = `全員, 一斉, いっせい, みんな, みな, 利用者全体, 社員全体, 会社全体, 全体で, 皆, 全社, 全ユーザ, 全利用者,
  全部署, 全拠点, 全端末, 全職員, すべてのユーザ, 全てのユーザ, すべての利用者, 全ての利用者, 社内中, どの部署, 各部署, 各拠点,
  複数の, 複数名, 何人も, 多数, 大勢, 軒並み, 誰もが, そろって, 揃って, 同時に, 同じタイミング, 同じ時刻, 同じ時間, 殺到, 相次,
  一同, 一度に, 全台, 全店, 全校, フロア, あちこち, 誰一人, 他の人も, ほかの人も, 周りも, 私だけでなく, 名ほどが, 部署中,
  everyone, everybody, all users, all our, all of us, all staff, whole, entire, at once, same time, same moment, nobody,
  all employees, company wide`;

const stillIn = `ログインしたまま, ログインされたまま, ログインのまま, ログイン状態のまま, ログイン中のまま, ログイン状態が続,
  ログイン状態が残, ログインしっぱなし, 入ったままに, 入りっぱなし, ログアウトできない, ログアウトされない, ログアウトしない,
  ログアウトにならない, ログアウトが効かない, サインアウトできない, セッションが切れない, タイムアウトしない,
  タイムアウトにならない, ログアウトさせ, 強制終了, 強制的にログアウト, 強制的に切, 遠隔でログアウト, ログイン中の人,
  ログイン中のユーザ, ログインが残, セッションが残, セッションを切, セッションを無効, 追い出したい, 締め出したい,
  is still logged, are still logged, am still logged, is still signed, are still signed, stay logged, stay signed, remain logged,
  remain signed, not log out, not sign out, not log me out, never logged out, never expire, never time out, straight in,
  force logout, force log out, terminate session`;
const shutOut = `退職, 退社, 辞めた, 異動, 契約終了, 無効に, 無効化, 停止し, ロックし, 紛失, 盗難, なくした, 共用, 共有のpc,
  共有pc, 共有端末, ログアウトし, ログアウトを押, ログアウトボタン, ログアウト後, パスワードを変, ブラウザを閉じ, 不正アクセス,
  落とした, 置き忘れ, 盗まれ, 削除したユーザ, 休職, 返却, 退任, 卒業, 契約が終, 止めた, left, former, disable, deactivate,
  stolen, shared, log out, sign out, changed password, terminated, resigned, lost phone, lost laptop`;
const getsIn = `入れてしま, 入れます, 入れる状態, 入れた, 使えて, 使える, 使えま, 見られ, 見れ, 見えてしま, 開けてしま,
  アクセスでき, 操作でき, 閲覧でき, ログインできてしま, パスワードなし, 聞かれない, アクセスの記録, アクセス履歴, 入力なし,
  引き続き, 強制的に, 切断したい, 入れるの, 見える状態, 見えたまま, アクセス記録, 開けたまま, 切る方法, 切りたい, still,
  without password, end his, end her, end their, revoke`;

const credited = `更新者, 作成者, 登録者, 投稿者, 名義, 名前, 氏名, 履歴, 右上, アカウント, として, ユーザ名, 画面になって,
  権限, としてログイン, name, author, updater, recorded, account, logged in as`;
const switching = `スイッチ, ユーザ切り替え, ユーザの切替, ユーザを切替, 代理ログイン, 成り代わ, なりかわ, なりすま,
  ユーザに切り替, ユーザを切り替, ユーザ切替, 代理で, 代理操作, なり代わ, 成りかわ, なりきっ, switch user, switched to,
  impersonate, new user, act as, switched user`;

const passkeys = `パスキー, 指紋, 顔認証, 顔でログイン, 生体認証, セキュリティキー, 認証器, パスワードレス, 顔で, 指で認証,
  虹彩, usbキー, usbの鍵, 生体, passkey, webauthn, fido, fido2, yubikey, windows hello, touch id, face id, fingerprint,
  security key, biometric, face recognition`;

const languages = `英語, 英文, 英字, 中国語, 韓国語, ドイツ語, スペイン語, ベトナム語, 外国語, 日本語, 言語, 横文字,
  アルファベット, ハングル, 簡体字, タイ語, ポルトガル語, 他の国, 外国の, ローマ字, english, japanese, chinese, german, korean,
  spanish, language, vietnamese`;

export const loginPhrases = {
  'logged-out': [[thrownOut], [logins, cutOff], ['認証できませんでした, unable to authorize, logged me out']],
  'everyone-logged-out': [
    [anyOf(thrownOut, 'ログアウト, 再ログイン, logged out, signed out'), everyone],
    [everyone, thrownOut, anyOf(logins, thrownOut)],
    [logins, cutOff, everyone],
  ],
  'still-logged-in': [[stillIn], [shutOut, getsIn]],
  'wrong-user': [
    [anyOf(someoneElse, '同僚の, 上司の, 相手の, 前の人, colleague'), credited],
    [
      '更新者, 作成者, 登録者, 投稿者, 名義, 右上, updated by, created by',
      '違, なって, なり, 異な, 別の, 他の, さんの名前, wrong, instead',
    ],
    [
      'したことになって, いたことになって, したことになり, たことにされ, 名前で登録, 名前で記録, 名前で更新, 名前になって, 元のユーザに戻れない, under name of',
    ],
    [
      switching,
      '戻れない, 戻らない, 戻せない, まま, 名前, 名義, 実行中, 記録され, not return, not get back, stuck, name, running with',
    ],
  ],
  'passkey-fails': [
    [passkeys, anyOf(fails, '入れない, 戻され, 不完全, やり直, 戻って, incomplete')],
    [passkeys, anyOf(logins, '登録, 応答, register, response'), anyOf(fails, '入れない, 戻され')],
  ],
  'wrong-language': [
    [languages, anyOf(logins, '最初の画面, 入口, 入り口, first page')],
    [
      languages,
      '語にな, 語で表示, 語で出, 語表示, 語表記, 語に変わ, 語に戻, 語のまま, 切り替わ, 変わってしま, 戻って, 読めない, come up in, appear in, shown in, revert, wrong, switch to',
    ],
  ],
} satisfies Record<string, Saying[]>;
