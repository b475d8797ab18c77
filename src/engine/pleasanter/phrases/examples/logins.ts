export const loginExamples = {
  'everyone-logged-out': `
    その場にいた数十名の画面がそろって入口に戻り、仕事が中断しました。
    決まった日の朝に、全部の端末でパスワードを聞かれ、問い合わせが集中します。
    Whenever we deploy, the helpdesk is flooded because the entire office has to authenticate again.
    皆いっぺんに落ちましたが、入り直したら使えています。
    使っていた全員が、同じ時刻にログインの画面になりました。
    社内のあちこちから、急に入り直しになったという声が上がっています。
    本社も支店も、みな一度にパスワードを求められました。
    サーバの再起動や入れ替え、リリースのたびに、利用者全体のセッションが無効になります。
    今朝は部署の誰もがログインからやり直しでした。
    何十人もがまとめて切断され、ヘルプデスクの電話が鳴りやみませんでした。
    夜間の作業のあと、すべての端末で認証が切れていました。
    All of our staff had to sign in again at the same time.
    After the server restart everybody was thrown out together.`,
  'still-logged-in': `
    終了の操作をして帰ったのに、翌日ほかの者が開くと私のままでした。
    もう関係のない社外の方から、まだ見えていると連絡がありました。
    A laptop or tablet was lost with the site open. Can we cut it off remotely?
    いま入っている人を調べて、こちらから強制的に終了させたいです。
    辞めた人のアカウントを止めたのに、まだアクセスの記録があります。
    ログアウトしたはずなのに、開くと前の人のまま使えてしまいます。
    何日たってもパスワードを聞かれずに入れるので、セキュリティが心配です。
    なくした端末に残っているログインを、こちらから切りたいです。
    共用のパソコンで、ブラウザを閉じても電源を切ってもログインが続いています。
    時間がたてば自動で切れるはずが、いつまでも切れません。
    契約の終わった派遣や委託の方が、今も中を見られる状態ではないでしょうか。
    パスワードを変えたのに、古い端末がそのまま使えます。
    An employee who has left can still use the system.
    Logging out has no effect, and the next person gets in without a password.`,
  'wrong-user': `
    ほかの方の立場で画面を見たあと、私の入力がその方のしたことになります。
    I was acting as another person to check what they can see, and the change was logged under the wrong name.
    開くと隣の課の人の画面で、自分の担当ではないメニューが並びます。
    ほかの社員の見え方を試していたら、途中で勝手に管理者本人に戻っていました。
    自分で登録したのに、作成者が別の社員になります。
    ログインすると、ほかの人の名前と画面が表示されます。
    本人はやっていないと言うのに、その人が更新や承認をした記録があります。
    管理者が確認のために成り代わったあと、自分に戻れていないようです。
    見えてはいけない他部署の内容が見え、権限も自分のものと違います。
    コメントの投稿者が私ではなく上司になっています。
    休みの人の名義で変更の履歴が残っており、乗っ取りではないかと心配です。
    いつの間にか違うアカウントとして操作していました。
    The history shows a colleague as the author of my changes.
    I seem to be logged in as somebody else.`,
  'passkey-fails': `
    パスキーの登録が、最後のところで失敗します。
    顔や指紋で入ろうとすると、やり直してくださいと言われます。
    端末側の本人確認やPINは通るのに、ログインが完了しません。
    パスワードなら入れますが、パスワードを使わない方法だと入れません。
    USBの鍵を挿して触れても、応答が無効と表示されます。
    スマホでQRコードを読んで認証しても、元の画面のままです。
    Registering a passkey fails after the fingerprint prompt.
    My security key is not accepted, but the password works.`,
  'wrong-language': `
    入る前のページの案内が Login ID や Password という表記で、別のサイトのように見えます。
    IDを入れる最初のページだけ、英語で出ます。
    入ってしまえば日本語ですが、入口の表記が外国語で戸惑っています。
    言語を選んでも、次に開くと違う言葉に戻っています。
    海外の拠点のスタッフに日本語のログイン画面が出て、読めません。
    ボタンや項目の文字が、急に中国語やアルファベットになりました。
    The login page is in the wrong language.
    I choose English, but next time it is in Japanese again.`,
  'logged-out': `
    一日に何度も社員番号とパスワードを打っています。ほかのシステムは一回で済みます。
    送ろうとすると入口のページに戻ってしまい、打った文章が残っていません。
    I tick remember me, yet it wants my credentials most mornings. Nobody else has that.
    休み明けや朝に出社すると、開いたままだった画面がID入力に戻っています。
    少し目を離すと時間切れになり、名前と暗証番号から入れ直しです。
    使っている最中に、突然ログインの画面に変わってしまいます。
    しばらく放っておくと、IDとパスワードを入れる最初の画面になっています。
    入力に時間をかけて保存を押すと、認証を求められて書いた内容が無駄になります。
    一日に何回も入り直しており、前はこんなに頻繁ではありませんでした。
    周りの人は平気なのに、私だけすぐ接続が切れます。
    昼休みや外出から戻ると、毎回サインインからやり直しです。
    ログインを保持するようにしても、翌日には外れています。
    勝手に落ちて、もう一度パスワードを打つように言われます。
    It keeps asking for my password during the day.
    I am sent to the login page while working, and lose what I typed.`,
};
