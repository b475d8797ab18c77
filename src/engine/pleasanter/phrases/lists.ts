import { anyOf, fails, recurs, reverts, vanishes, type Saying } from '../../model/phrases.ts';

const filters = `フィルタ, 絞り込, 絞込, 絞っ, 絞ら, 絞り, 検索, 条件, 抽出, キーワード, ビュー, だけ表示,
  のみ表示, だけを表示, だけ出, だけにし, 選んでいた, 選んだもの, 選択していた, 指定した, 指定していた, チェックを入れ,
  ものだけ, 分だけ, 担当分, だけ見, のみにし, しておいた, しておいて, 選んでおい, 選択しておい, 指定しておい, 設定しておい, チェックをつけ,
  チェックを付け, プルダウン, ドロップダウン, 探した, 未完了, filter, search, keyword, narrow, criteria, condition, view,
  old word, picked, selection, selected, dropdown`;
const sorting = `ソート, ソータ, 並び, 並べ, 並ん, 順番, 順序, 昇順, 降順, 順に, 日付順, 上にし, 上に来, 先頭に, sort, order,
  ascending, descending, newest first, oldest first`;
const list = `一覧, リスト, レコード, データ, 案件, 件数, 件しか, 件だけ, 0件, 行が, 台帳, 名簿, 一覧表, 行数, list, record, row, item,
  entries, table`;
const everything = `全件, 全部出, 全部表示, ぜんぶ, 全て表示, すべて表示, 全て出, すべて出, 全員分, 全員の, 全部の, すべての,
  全データ, 全社分, 全部署分, 全店, 全期間, 分まで, ものまで, 何千件, 何百件, 混ざって出, 全部が, 全体が表示, 全体の一覧,
  show everything, show all, everything again, all records, all rows, whole list, full list, unfiltered, all of them again,
  every record`;
const undone = anyOf(
  vanishes,
  reverts,
  `外れ, 解除され, 解け, 取れて, 見当たらない, 設定されていない, かかっていない, 効いていない, 前の状態,
  デフォルトに, 既定に, 既定のもの, し直, 選び直, 入れ直, かけ直, 打ち直, 残りますか, 残っていますか,
  フィルタがない, 条件がない, 絞り込みがない, 標準, 選択し直, 指定し直, 解除に, 無効にな, no filter, reset, survive, keep my,
  still saved, still there, cost me, reapply, reenter, set it again, ignore`,
);
const clearing = `消しても, 消したのに, 消したはず, 外しても, 外したのに, 外したはず, 解除しても, 解除したのに, 解除したはず, クリアしても, クリアしたのに,
  リセットしても, リセットを押しても, 空にしても, 削除しても, 消して, i clear, i delete, i remove, after clearing, even after`;
const lingers = `解除できない, 解除されない, 外れない, 外せない, 消えない, 消せない, クリアできない, クリアされない,
  リセットできない, リセットされない, 戻せない, 残ったまま, 残ってしま, 残り続, ずっと残, 残っていて, 残っており, かかったまま,
  入ったまま, 効いたまま, 絞られたまま, 絞り込まれたまま, 条件のまま, 固定され, 復活, 戻ってき, 戻ってく,
  勝手にかか, 勝手に入, 勝手に絞, 最初から, 覚えのない, 効いている, 効き続, 絞られた状態, 絞られてい, 絞り込まれた状態, 居座,
  同じ結果, 古い条件, 昔の条件, いつまでも, stuck, not clear, not go away, not remove, get rid, come back, it is back,
  word returns, still applied, still filtered, old filter`;
const tooFew = `件しか, しか表示されない, しか出ない, しか見えない, 件だけ, 一部しか, 0件, 件数が少な, 件数が合わない,
  件数が違, 少なく, レコードが表示されない, レコードが見えない, レコードが出ない, レコードが消え, データが消え,
  データが表示されない, 一覧に出ない, 一覧に表示されない, 一覧に見当たらない, 一覧から消え, 一覧にない, 一覧が空,
  データがありません, 名しか, 人しか, 行しか, 分しか, しかない, しか載, 数件, 足りない, 欠けて, 載っていない, 一部だけ, 一部の,
  減って, ほとんど消え, ものばかり, 私からは見えない, 半分, list is empty, records are missing, records missing,
  records seem missing, rows are missing, missing from, only see, only show, fewer, hidden, only few, only handful, not see all`;
const onlyMe = `私だけ, 自分だけ, 私の画面, 私のところ, 私のパソコン, 私のpc, 人だけ, さんだけ, 名だけ, 特定のユーザ, 他の人,
  ほかの人, ほかの社員, 他の社員, 他の者, 同僚, 隣の, 別のブラウザ, 隣で, 本人だけ, 一人だけ, 私が開く, 私のid, 上司の,
  別のパソコン, シークレット, colleague, only me, other people, others, teammate, coworker, neighbour, neighbor, everyone else`;

const modes = `カレンダー, カンバン, かんばん, 看板, ガント, クロス集計, 時系列, バーンダウン, 画像ライブラリ, 分析チャート,
  予定表, マス目, 付箋, 工程表, 線表, スケジュール, 月表示, 週表示, ボード, 表示モード, 表示形式, グラフ, カード, 横棒, 棒グラフ,
  月間, 週間, ピボット, サムネイル, 升目, 当番表, 札が, calendar, kanban, kamban, gantt, crosstab, board, burndown, time series,
  view mode, chart, timeline, card, bar chart`;
const toList = `一覧に戻, 一覧にな, 一覧画面, 一覧表示, 一覧が表示, 一覧が出, 一覧が開, 一覧に飛, 一覧に切り替, 一覧に変わ,
  一覧で, 普通の一覧, 通常の一覧, リスト表示, リストに, 表形式, 普通の表, 戻らない, 戻れない, ではなく, じゃなく, 選び直,
  切り替え直, 表のほう, 表の画面, 表に戻, 表にな, 行が並, 文字だけ, 文字ばかり, いつもの一覧, グリッド, list, grid, instead,
  table view`;

const linked = `リンク, 子テーブル, 親テーブル, 子レコード, 親レコード, 関連, 紐づ, 紐付, ひも付, ひもづ, 明細, 画面の下,
  下に出, 下に表示, 下の表, 下のほう, 下の方, ぶら下が, 中に出, 中に表示, 下の一覧, 下部, 中の表, 内の表, 画面内の, 中にある,
  下にある, 下側, 下段, 埋め込, 小さい表, 小さな表, 詳細画面, 詳細ページ, 編集画面, 下半分, 一緒に出, 一緒に表示, link, related,
  child, bottom of, subtable, inside, embedded, under form`;

const screens = `テーブル, サイト, 一覧, 開く, 開こう, 開い, 開け, アクセス, クリック, 表示しよう, table, site, list, open`;
const errorPage = `エラー画面, エラーページ, エラーの画面, 問題が発生, 内部サーバ, サーバエラー, システムエラー,
  アプリケーションエラー, 500エラー, 同一のキー, 同じキー, 重複キー, 主キー, エラーのページ, 予期しないエラー, 予期せぬエラー,
  http 500, 23505, error page, error screen, server error, problem occurred, same key, duplicate key, application error,
  500 error, something went wrong, error has occurred`;

const notices = `メッセージ, 作成しました, 更新しました, 削除しました, 登録しました, 保存しました, コピーしました,
  完了しました, 完了の表示, 完了の案内, 完了のお知らせ, 完了表示, 完了の通知, 完了通知, 確認の表示, 結果の表示, 結果のお知らせ,
  緑, 帯, トースト, ポップアップ, 移動しました, 復元しました, 登録完了, 成功の表示, 成功した旨, 知らせる表示, message,
  confirmation, green, toast, success, created, deleted, notice`;
const unseen = `表示されない, 出ない, 現れない, 見えない, 何も言わない, 出てこない, 見当たらない, 表示がない, 出たり, されたりされない, 反応がない, not appear, not show, not shown,
  not see, not get, never, no longer, missing, no, not displayed`;
const elsewhere = `別の画面, 別画面, 別のタブ, 別タブ, 他のタブ, 他の画面, 違う画面, 違うタブ, もう一方, もう片方,
  別のテーブル, 別のページ, 別のウィンドウ, 関係ない, 関係のない, 無関係, 何もしていない, していないのに, 覚えがない, 覚えのない,
  開いただけ, 遅れて, 後から, あとから, あとで, 後になって, しばらくして, さっきの, 先ほどの, 前の操作, トップ, ほかのタブ,
  ほかの画面, 隣のタブ, 違うページ, 違うウィンドウ, 違うテーブル, 今ごろ, 今頃, 今さら, 忘れたころ, 時間差, 消していない,
  触っていない, another, other tab, other page, different, wrong, unrelated, later, out of nowhere, other window, did nothing`;

const handhelds = `スマホ, スマートフォン, 携帯, モバイル, タブレット, iphone, ipad, android, アンドロイド, レスポンシブ, phone, smartphone, mobile, tablet, responsive`;
const layouts = `pc版, pc用, pc表示, pc向け, pcの画面, pcと同じ, パソコン用, パソコン版, パソコン向け, パソコンの画面,
  パソコンと同じ, パソコンそのまま, 縮, 縦並び, 三本線, デスクトップ, スマホ版, スマホ用, スマホ表示, スマホ向け, モバイル版,
  モバイル表示, モバイル用, レイアウト, 崩れ, 字が小さ, 小さく, 拡大, 横に長, 横スクロール, はみ出, 縦長, 見づら, 見にく, 横長,
  横に広, 豆粒, ピンチ, 指で広げ, 携帯用, 携帯向け, パソコンの表示, パソコン表示, 縦一列, desktop, layout, zoom, tiny,
  mobile view, mobile version, full site, pinch`;

const announcements = `お知らせ, おしらせ, アナウンス, 告知, 案内, バナー, 掲示, 周知, 連絡事項, 上部, 上に出, announcement, banner, notice`;
const dismissing = `閉じ, とじ, 消し, 消す, 非表示, ×, バツ, 既読, 読んだ, 確認済, バッテン, ばつ, 読み終, close, dismiss,
  hide, already read, clicked x`;

export const listPhrases = {
  'filter-lost': [
    [anyOf(filters, sorting), undone],
    [filters, everything],
    ['一覧, list', anyOf(everything, '初期状態, 最初の状態, リセットされ, forget, forgotten')],
  ],
  'filter-stuck': [
    [filters, lingers],
    [filters, clearing, anyOf(recurs, lingers)],
    [list, tooFew],
    [list, tooFew, onlyMe],
  ],
  'view-mode-lost': [
    [modes, anyOf(toList, reverts)],
    [modes, '戻, 閉じ, 更新, back, return, close', toList],
  ],
  'link-sort-lost': [
    [linked, sorting],
    [linked, sorting, anyOf(undone, 'ばらばら, バラバラ, 変わ, 崩れ')],
  ],
  'site-error': [
    [errorPage],
    [screens, errorPage],
    [screens, 'エラー, 開けない, 開かない, 例外, error, exception, crash, not open'],
  ],
  'message-missing': [
    [notices, unseen],
    [
      '作成, 登録, 保存, 削除, 更新, save, create',
      '何の表示, 何も表示されない, 何も出ない, できたのか, されたのか, できたかどうか, されたかどうか, whether it',
    ],
  ],
  'message-misplaced': [
    [notices, elsewhere],
    [notices, elsewhere, '表示, 出, appear, show, pop'],
  ],
  'wrong-layout': [
    [handhelds, layouts],
    [layouts, handhelds, anyOf(reverts, fails, 'まま, 戻せない, 切り替, switch, get')],
  ],
  'announcement-returns': [
    [announcements, anyOf(recurs, '消えない, 出続け, not go away')],
    [announcements, dismissing, recurs],
  ],
} satisfies Record<string, Saying[]>;
