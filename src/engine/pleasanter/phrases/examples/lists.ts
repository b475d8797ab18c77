export const listExamples = {
  'filter-lost': `
    地域や種類を合わせて上から順に処理していますが、中断して戻ると全部が一緒になっています。
    毎朝、状況と並びを同じように設定してから仕事を始めており、その操作の繰り返しが負担です。
    一度決めた見え方を、そのまま残しておけないでしょうか。
    未処理のものだけにしていても、済んだものを含めた何千件がまた出てきます。
    どこまで確認したか分からなくなり、最初から探すことになります。
    The table does not hold on to the boxes that I ticked, and I see everybody's items rather than mine.
    特定の拠点や取引先のものだけ見たいのに、戻るとよその分も混ざって出てきます。
    その都度、上の欄で部署や年度を選択し直すのが手間です。
    自分用に切り替えておいた見え方が、朝には標準のものになっています。
    別のパソコンや自宅から入ると、いつもの表示の指定が入っていません。
    I choose my own open items, look at one, and on returning the choices are forgotten.
    絞り込んでおいた一覧が、しばらくすると全部の表示に戻っています。
    担当者や期間を選び直さなければならず、そのたびに同じ指定を入れています。
    レコードを開いて一覧に帰ってくると、選んでいた内容が外れて何百件も並びます。
    自分の分だけ見えるようにしていたのに、離席して戻ったら他の人の分まで出ています。
    前の日に指定した検索の条件を、次の日まで覚えておいてくれません。
    未完了のチェックやプルダウンの選択が、いつの間にか最初の状態になります。
    並べ替えた順番が保たれず、画面を移動するとはじめからやり直しです。
    ブラウザを閉じたり再ログインしたりすると、検索欄に入れた言葉が空になります。
    休憩や会議のあと続きから作業したいのに、対象を探し直すことになります。
    選んでおいたビューが外れ、何も指定していない一覧が開きます。
    The list forgets what I picked, and I have to select the status and owner again.
    I filtered the table, but when I come back it shows every record.
    My search word and sort order are reset after a break or the next day.`,
  'filter-stuck': `
    権限は同じなのに、ひとりの画面だけ商品や顧客が半分ほどしか載っていません。
    ほかの者のところには届いている新しい注文が、私からは見えません。
    私のところは昔のものばかりで、最近の分が1件も上がってきません。
    登録したはずのものが見当たらず、もう一度入れたら既にあると言われました。
    検索の欄には何も入っていないのに、表示される数が足りません。
    Most of the records have vanished for one user, while everybody else has the full list.
    I have the same permissions as my colleague, yet new entries never show up for me.
    何百人も載っているはずの名簿に、十数名しか出てきません。
    前に一度だけ探したものばかりが、今もずっと表示されます。
    あるはずのデータが一覧に出てこず、数件しか見えません。
    他の人のパソコンでは全部見えるのに、私のところでは件数が少ないです。
    台帳の中身がほとんど無くなったように見えます。誰かが削除したのでしょうか。
    さっき登録した案件が一覧に載りません。別のブラウザやシークレットウィンドウでは出ます。
    以前に入れた検索の言葉が居座っていて、消してもまた入っています。
    条件を解除したいのに、開き直すと同じ絞り込みがかかっています。
    一覧が0件で、何も表示されません。同僚には普通に見えています。
    指定した覚えのない条件が効いていて、古い月の分しか出ません。
    リセットしても全件に戻らず、一部のレコードが隠れたままです。
    既定のビューを変更しても、その人だけ昔の表示のままです。
    My list is empty or shows only a few rows, but my teammate sees all of them.
    Records seem to have been deleted, though they are there for everyone else.
    An old filter keeps coming back however often I clear it.`,
  'view-mode-lost': `
    ひと月の升目や当番表の形で見ていても、更新すると縦にずらっと並んだものになります。
    列ごとに札やカードが並ぶ画面から1枚開いて閉じると、エクセルのような画面に変わります。
    日付が横に並ぶ棒の図に帰りたいのに、メニューから入り直しになります。
    After editing, we land on the spreadsheet-like grid and need the menu to get back to the chart.
    カレンダーで見ていたのに、予定を開いて戻ると一覧の表になります。
    カンバンのカードを直したあと、ボードに帰れず行の並んだ画面が出ます。
    ガントチャートの線表から工程を開くと、戻り先がいつもの一覧です。
    戻るボタンで、直前に見ていた表示の形に戻りません。
    月間や週間のマスの画面で予約やシフトを入れるたび、表示メニューから選び直しています。
    付箋を動かす画面やグラフの画面にしていても、普通のリストに変わります。
    集計表から明細を開いて閉じると、見せ方が標準に切り替わっています。
    スケジュールの画面のまま続けて入力したいのに、毎回表形式にされます。
    Back from a record lands on the plain list instead of the calendar.
    I have to switch to the kanban board or Gantt chart again after every edit.`,
  'link-sort-lost': `
    ひとりのページの下半分に出る過去の記録で、最近のものを上にしても、次は古いものが上です。
    レコードを開くと一緒に出る一覧の順番を、固定できないでしょうか。
    列の見出しを押せば変わりますが、その場だけで、別のレコードから戻ると番号の順です。
    On a record's own page there is a small grid. I click a heading to put the newest first, but on the next visit it is by ID again.
    編集画面の下のほうにある関連の表を並べ替えても、次に開くと戻っています。
    親のレコードにぶら下がる子の一覧の順番を覚えてくれません。
    顧客を開いた中に出る履歴の表を新しい順にしても、古い順になります。
    リンクされたレコードの見出しを押して整列しても、その場限りです。
    通常の一覧の並びは残るのに、詳細画面の中の小さい表だけ残りません。
    紐づいている明細を日付の順にしたいのですが、毎回クリックし直しています。
    レコードの中に埋め込まれた別テーブルの並び順がばらばらに戻ります。
    The table of linked items inside a record loses its sort order.
    Child rows under the form go back to their default order each time.`,
  'site-error': `
    押すと警告のマークの画面になって中身が見られませんが、ほかの職員は見られます。
    パソコンを替えてもログインし直しても、その表にだけ入れません。
    One page only says that the application has a problem, and the rest of the system is fine.
    条件やチェックを入れた途端にエラーになり、それきり一覧までたどり着けません。
    ある台帳を開こうとすると、エラーの画面に飛ばされて中に入れません。
    ほかのテーブルは使えるのに、ひとつだけ問題が発生しましたと表示されます。
    メニューから押すと真っ白なページや英語のエラー文が出て、先へ進めません。
    特定の人だけそのサイトが開けず、ログアウトすると一時的に直ります。
    一覧を表示した瞬間に落ちます。管理者に連絡してくださいと書かれています。
    内部サーバのエラーが出て、業務が止まっています。
    システムログに、同じキーの項目が既に追加されているという例外があります。
    何度開き直しても同じエラーになり、そのページだけ見られません。
    Opening one table crashes with an error page, while the rest work.
    It says that a problem occurred in the application, and I cannot get into the list.`,
  'message-missing': `
    消したことや入ったことを知らせる表示が、最近はありません。
    本当にできたのか分からず、毎回見に行ったり電話で尋ねたりしています。
    People used to get a little bar saying that it was done. Now there is nothing, and they ask whether it worked.
    登録したあとに出るはずの、作成しましたの表示が出ません。
    ボタンを押しても何も言われず、成功したのかどうか分かりません。
    保存はされているのに、完了を知らせる緑のバーが現れません。
    以前は画面の下に結果が出ていましたが、今は黙って画面が変わるだけです。
    処理できたか不安でもう一度押してしまい、同じものを作る人がいます。
    削除やコピーが済んだという案内が、出るときと出ないときがあります。
    手応えがないので、毎回一覧で入ったかどうかを確かめています。
    データ自体は正しく入っていますが、終わったという一言がありません。
    The record is saved, but no confirmation appears.
    The green success bar has stopped showing, so people are unsure whether it went through.`,
  'message-misplaced': `
    しばらく前によそで行った操作の知らせが、いま開いた画面に出ます。
    I opened a page and was told that something had been copied or deleted, which I did earlier and somewhere else.
    操作していない画面に、削除しましたという表示が出て焦りました。
    別のタブで登録した結果が、こちらのタブに出ます。
    開いただけで何も触っていないのに、作成しましたと言われます。
    ひとつ前の作業の完了の文言が、次に開いた関係ないページに現れます。
    違うテーブルのレコード名が入った緑のバーが、忘れたころに出てきます。
    身に覚えのない更新の表示が出ましたが、データは変わっていないようです。
    ウィンドウを2つ並べていると、結果の通知が反対側に表示されます。
    A success message turns up on a page where I did nothing.
    The confirmation for one record appears later in another tab.`,
  'wrong-layout': `
    外で使う端末だけ見た目が変わり、字が細かくて読めません。
    My phone used to have big buttons, and now the full page is squeezed down.
    スマホで見ると、パソコンと同じ画面が縮んで出ます。
    パソコンなのに、スマホのような縦並びの見た目になります。
    携帯やタブレットで文字とボタンが小さく、指で広げないと押せません。
    表示をPC向けに切り替えても、次に開くと携帯向けに戻ります。
    外出先の端末で、横にはみ出してスクロールしないと見えません。
    メニューが三本線にまとまった形から、いつもの配置に戻せません。
    My phone shows the desktop page, and the text is tiny.
    The tablet keeps switching back to the mobile layout.`,
  'announcement-returns': `
    閉じたはずの案内の表示が、パソコンを立ち上げるたびに出ると苦情があります。
    People keep seeing a notice that they have already closed.
    一番上のお知らせを閉じても、次の日にはまた出ています。
    もう読んだ案内が、ログインのたびに表示されます。
    バツ印で消した告知の帯が復活し、毎朝閉じるのが面倒です。
    メンテナンスの予告が何度も現れて、画面が狭くなります。
    管理者からの全社向けの掲示を、一度消したら出ないようにしてほしいです。
    同じアナウンスが、いつまでもしつこく出てきます。
    The notice at the top comes back after I close it.
    I dismiss the same announcement every day.`,
};
