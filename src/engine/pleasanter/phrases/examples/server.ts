export const serverExamples = {
  'api-value-missing': `
    スクリプトでサーバに一時的に置いた内容を、別の画面で拾うと何もありません。
    What the script writes through the sessions endpoint is not there on its next run.
    セッションのAPIで保存した値を取りに行くと、404が返ります。
    書き込みは成功するのに、読み出すと指定された情報は見つかりませんでしたとなります。
    画面をまたいで渡すために一時的に預けたデータが、取り出せません。
    自作のスクリプトが前回の状態を覚えておらず、毎回初回の動きをします。
    キーを指定して入れたものが、次の呼び出しでは存在しないと言われます。
    Redis に変えてから、開発した仕組みでユーザごとに持たせた値が取れません。
    Set returns 200, but get answers Not Found for the same key.
    Our script cannot read back the value that it stored.`,
  'upload-fails': `
    容量のあるデータを付けようとすると、進み具合の棒が途中で赤くなって終わります。軽いものは平気です。
    Big files are sent in slices. The first is accepted and the rest come back with an error.
    大きいファイルを区切ってAPIで送ると、2本目から受け付けられません。
    他のシステムから自動で添付を送る処理が、途中で失敗します。
    小さいものは一度で通りますが、何回かに分けた送信は最後まで行きません。
    最初のかたまりは成功し、続きを送るとエラーが返ります。
    プログラムから動画や図面のデータを転送すると、結合されません。
    数百MBのアップロードが、バッチからだと完了しません。
    Uploading a big file through the API fails after the first chunk.
    The remaining pieces of the transfer are rejected.`,
  'task-blocked': `
    何度押しても、あとで実行してくださいと言われ、何時間たっても変わりません。
    何百件をいっぺんに変えようとすると、何かが動いている最中だと断られますが、心当たりがありません。
    The nightly load gets Too Many Requests for one table, since a job crashed half way.
    スクリプトからの一括の削除が、何も消さずに0件で終わります。
    取り込もうとすると、ほかの作業が動いているので後でやるように言われます。
    誰も使っていないのに処理中と出て、いくら待っても実行できません。
    前のインポートが途中で落ちてから、そのテーブルの一括の操作が断られます。
    まとめて削除や更新をしたいのに、先客がいるような表示で始まりません。
    CSVの読み込みや書き出しが、ロックされたままで使えません。
    APIの一括処理が429で拒否され続けます。
    The bulk update says that another task is running, but there is none.
    Since an import was interrupted, we are told to try again later.`,
  'tasks-overlap': `
    取り込みのボタンをもう一度押したら、2回目も止められずに同じものが2回入りました。
    私が削除している横で同僚がデータを入れ始め、順番待ちにならずどちらも進みました。
    Two imports go through side by side, though the second should have to wait.
    同じ頃にふたりが取り込んで、同じデータが2回ずつ入りました。
    前は後から始めた人が待たされたのに、今は両方が動いてしまいます。
    一括の更新と削除が重なり、結果が混ざっておかしくなりました。
    処理中ですという警告が出なくなり、二重に実行できてしまいます。
    夜間のバッチが終わる前に次が走り出し、件数が倍になりました。
    同時には動かないはずのインポートが、止められずに並んで進みます。
    Two bulk jobs ran together and nothing stopped the second.
    The lock no longer prevents simultaneous imports, so rows are duplicated.`,
  'mail-fails': `
    受付の自動返信や承認の依頼が出ていないようで、届いていないと電話がありました。
    Since IT changed something in the mail service, no reminder reaches anybody.
    更新したときに担当者へ行くはずの連絡が、一通も来ていません。
    期限の前に送られるメールが、ある日から止まっています。
    迷惑メールのフォルダにもなく、誰の受信箱にも届いていません。
    メールの送信ボタンを押すと、認証のエラーで送れません。
    Microsoft 365 や Gmail の側で鍵やトークンを替えてから、通知が飛びません。
    申請や承認のお知らせが来ないので、対応が漏れています。
    Nobody has received a notification since yesterday.
    Sending mail fails with an SMTP authentication error.`,
  slow: `
    以前は一瞬だった保存が、今は電話を一本かけられるほどです。
    朝は画面が出るのを皆で待っている状態で、昼にはましになります。
    データベースの大半を Sessions という表が占めています。消してよいでしょうか。
    Every click is a wait of ten seconds or more, and it is getting worse.
    押してから結果が返るまで、席を立てるくらい待ちます。
    どの画面も、誰が使っても同じで、エラーは出ません。
    画面が開くまでに、ずいぶん長くかかるようになりました。
    何を押しても待たされ、動きが鈍くて仕事になりません。
    使い始めたころは速かったのに、日に日に重くなっています。
    件数は多くないのに、一覧や保存に何十秒もかかります。
    セッションのテーブルばかり大きくなり、ディスクの空きが減っています。
    バックアップの時間とサイズが増え続けています。
    混む時間帯は読み込みが終わらず、サーバのメモリやCPUも高いままです。
    Everything takes a long time to load.
    The Sessions table keeps growing and fills the disk.`,
};
