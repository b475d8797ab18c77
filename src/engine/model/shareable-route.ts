import { defineMessages, type Message } from './message.ts';
import type { ExportOrder } from './remedy.ts';
import { plain } from './tagged.ts';

const say = defineMessages('shareableRoute', {
  offer: {
    en: 'If no personal data may leave your company, do not send the folder, and tell us. We will send the portable Session Loupe, which needs no installation or network and makes a shareable case without names, input or login data, and a page on what that holds for your privacy officer.',
    ja: '個人情報を社外に出せない場合は、フォルダは送らずにその旨をお知らせください。氏名、入力内容、ログイン情報を除いた「共有用ケース」をお手元で作成できる Session Loupe ポータブル版（インストール、ネットワーク接続とも不要）と、個人情報保護のご担当者向けの説明をお送りいたします。',
  },
  steps: {
    en: 'Please do not send the folder {folder}, which holds personal data. Make a shareable case of it instead:\n(1) On a Windows computer, start the portable Session Loupe (its name ends in portable.exe), which we send separately. It needs no installation, administrator rights or network.\n(2) Drop the folder on its window.\n(3) Open Report, leave the box under Personal data unticked, and press Save shareable case.\n(4) Send us only that .loupe file, with the time at which you ran the commands. Keep the folder until we have answered, and then delete it.',
    ja: '作成された {folder} フォルダには個人情報が含まれますので、送付せず、次の手順で「共有用ケース」を作成してください。\n(1) 別途お送りする Session Loupe ポータブル版（ファイル名の末尾が portable.exe）を、Windows の PC で起動します。インストール、管理者権限、ネットワーク接続は不要です。\n(2) フォルダをウィンドウにドロップします。\n(3) 「レポート」を開き、「個人情報」のチェックを外したまま「共有用ケースを保存」を押します。\n(4) 保存された .loupe ファイルだけを、コマンドを実行した日時とあわせてお送りください。フォルダは、回答をお送りするまで保管したのち、削除してください。',
  },
  pleasanter: {
    en: 'For your privacy officer: what the shareable case holds\n- Left out: people’s names, table titles, record contents, passwords, login tickets, tokens and encryption keys.\n- Replaced by aliases: logins, mail addresses, IP addresses, server names, search words, filter values, error texts and session identifiers. The key from which they are made is not in the file.\n- Kept: the numbers of users, tables and records, when each user made which kind of request, the columns that were filtered, sizes, the session settings and the names of the files that were read.\nWith your own user list, a number leads back to a person; the file alone names nobody. Please tell us the user ID and site ID that the trouble concerns, in place of names.',
    ja: '【個人情報保護のご担当者様へ】共有用ケースの内容\n・含まれないもの：氏名、テーブル名、レコードの内容、パスワード、認証チケット、トークン、暗号化キー\n・別名に置き換わるもの：ログイン ID、メールアドレス、IP アドレス、サーバ名、検索語、フィルタの値、エラーの文面、セッションの識別子（別名の生成に使う鍵は、ファイルに含まれません）\n・残るもの：ユーザ、テーブル、レコードの番号、ユーザごとの操作の日時と種類、フィルタに使われた項目、サイズ、セッション関連の設定値、読み込んだファイルの名前\nファイルに氏名は含まれませんが、貴社のユーザ一覧と照合すれば、番号から個人を特定できます。事象が起きたユーザとテーブルは、名前ではなくユーザ ID とサイト ID でお知らせください。',
  },
  aspnet: {
    en: 'For your privacy officer: what the shareable case holds\n- Left out: the values of session items, passwords and the text of the source files.\n- Replaced by aliases: session ids and the names of items, applications and your own classes.\n- Kept: times, sizes, the framework’s type names, the session settings, and the paths of the site’s files with the line of each finding.',
    ja: '【個人情報保護のご担当者様へ】共有用ケースの内容\n・含まれないもの：セッションの項目の値、パスワード、ソースコードの本文\n・別名に置き換わるもの：セッション ID、項目名、アプリケーション名、貴社のクラス名\n・残るもの：日時、サイズ、フレームワークの型名、セッション関連の設定値、サイトのファイルのパスと検出箇所の行番号',
  },
  ownCheck: {
    en: 'Session Loupe connects to nothing by itself. The .loupe file is a SQLite database, so you can inspect all of it before it leaves.',
    ja: 'Session Loupe が外部と自動で通信することはありません。.loupe ファイルは SQLite のデータベースですので、送付の前に内容をすべてご確認いただけます。',
  },
});

/** The end of a request for data. `asItIs` asks for the folder itself. */
export const howToSend = (
  { shareable, system = 'pleasanter' }: ExportOrder,
  folder: string,
  asItIs: Message,
): Message[] =>
  shareable ? [say.steps({ folder: plain(folder) }), say[system](), say.ownCheck()] : [asItIs, say.offer()];
