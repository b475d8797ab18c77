/** What else a support desk is sent. */
export const unrelated = `
  ライセンスの追加や保守の契約について、見積と料金を教えてください。
  請求書や注文書の送付、支払いの期日についてのご連絡です。
  打ち合わせや研修、セミナーの日程を調整させてください。
  担当者の交代、移転、休業のご挨拶を申し上げます。
  おかげさまで解決しました。ありがとうございました。クローズしてください。
  弊社のサービスのご紹介や取材のお願いでご連絡しました。
  項目や列を増やしたいのですが、どうすればよいでしょうか。
  部署ごとの権限やアクセス制御は、どのように設定するのがよいですか。
  このような機能はありますか。今後対応する予定はありますか。
  ロゴや色、文言を変えたいです。追加していただけると助かります。
  計算式や集計の結果、日付の値が合いません。
  印刷や帳票の体裁がずれます。出力したファイルが文字化けします。
  インストールやバージョンアップ、移行の手順と動作環境を確認したいです。
  セットアップでエラーになり、データベースに接続できず起動しません。
  パスワードを忘れたので、再発行やアカウントのロック解除をお願いします。
  誤って削除したものを復元したいです。
  登録できる件数やサイズの上限、おすすめの運用を知りたいです。
  マニュアルやサンプル、資料、チェックシートの回答をいただけますか。
  この製品にアプリや連携の機能は提供されていますか。事例も知りたいです。
  書き出したデータの文字コードや形式を選べますか。
  Please send a quote, an invoice or the price of more licences.
  How do we set this up, and is there a manual or a limit?
  Thanks, it is solved, and you may close the ticket.
  I am out of the office, and will reply when I return.
  We would like a new feature, a meeting or a training session.
  The formula gives a wrong total, and the export has garbled characters.`;
