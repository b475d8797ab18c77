export const editingExamples = {
  'settings-lost': `
    入力画面に足した欄が今日見るとなく、同じころ別の管理者が足した欄はあります。
    Two of us were customising the same table, and when the other saved, the options that I had added went away.
    管理の画面で足した項目が、更新のあとに見ると入っていません。
    テーブルの設定を直して保存したのに、変更前の内容のままです。
    ふたりで別々に設定を触ったら、片方の変更が消えました。
    時間をかけて作り込んだ分類や選択肢、ビューの定義が残っていません。
    取りやめたはずの変更が、あとで勝手に適用されていました。
    一覧に出す列や入力欄の配置を変えても、翌日には昔の構成です。
    更新しましたと出るのに、書いたスクリプトや通知の設定が反映されません。
    タブを切り替えながら設定しているうちに、先に入れた分がなくなります。
    My changes to the table's configuration were not saved.
    The fields that I added in the management screen have reverted.`,
  'addresses-erased': `
    利用者の画面でほかの欄を直しただけで、メールのところが白くなります。
    ユーザの情報を更新したら、メールアドレスの欄が空になりました。
    組織や役職を変えただけで、登録してあった通知先が消えます。
    メールが来ないという人を調べると、宛先が未登録になっていました。
    パスワードの変更やロックの解除をした人だけ、アドレスが入っていません。
    人事異動でユーザの管理を編集したあと、連絡先を入れ直しています。
    別の社員のアドレスが入ってしまっていました。
    Saving a user's profile wipes their email address.
    The mail address disappears whenever we edit an account.`,
  'attachment-missing': `
    載せた直後に確かめようと押すと、情報がないというページに行きます。登録してしまえば見られます。
    I drag in a file and click it to check, and get an error. Once I press Create it opens.
    まだ登録していない段階で、付けた書類の中身を見ようとするとエラーのページです。
    付けたばかりのファイルの名前を押すと、見つかりませんと言われます。
    いったん保存すれば見られますが、その前には中身を確かめられません。
    スキャンした書類を添付して、合っているか開こうとするとエラーです。
    ドラッグして載せた写真や資料を、登録の前にダウンロードできません。
    アップロードは終わっているのに、クリックしても指定された情報がないと出ます。
    更新を押すまで、添付のプレビューが表示されません。
    A file that I have just attached will not open until the record is saved.
    Clicking the uploaded document gives a not found page.`,
};
