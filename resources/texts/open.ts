import { common } from './common.ts';
import type { Texts } from './text.ts';

export const open = {
  title: { en: 'Open', ja: '開く' },
  heading: { en: 'Open a Pleasanter backup', ja: 'プリザンターのバックアップを開く' },
  lead: {
    en: 'See what the session store holds, and what is wrong with it. ASP.NET session stores open here too.',
    ja: 'セッションに何が保存されているか、どこに問題があるかを調べます。ASP.NET のセッションも開けます。',
  },
  drop: { en: 'Drop files or a folder here', ja: 'ここにファイルやフォルダをドロップ' },
  dropHint: {
    en: 'A backup or query result, Parameters and dump.rdb make one case when opened together, zipped or not. An ASP.NET site’s folder, HAR files, application logs and saved cases (.loupe) open here too.',
    ja: 'バックアップやクエリ結果、Parameters、dump.rdb をまとめて開くと 1 つのケースになります。zip のままでかまいません。ASP.NET のサイトのフォルダ、HAR ファイル、アプリケーションのログ、保存したケース（.loupe）も開けます。',
  },
  chooseFiles: { en: 'Choose files', ja: 'ファイルを選択' },
  chooseFolder: { en: 'Choose a folder', ja: 'フォルダを選択' },
  pasteTitle: { en: 'Open pasted text', ja: 'テキストを貼り付けて開く' },
  pasteHint: {
    en: 'A query result from the Sessions table, or redis-cli output with its HGETALL lines. Ctrl+V on the Open screen works too.',
    ja: 'Sessions テーブルのクエリ結果、または HGETALL の行を含む redis-cli の出力を貼り付けます。「開く」画面で Ctrl+V を押しても開けます。',
  },
  openPasted: { en: 'Open this text', ja: 'このテキストを開く' },
  encodings: { en: 'Read it again as', ja: '文字コードを指定して開き直す' },
  moreUnused: {
    en: '{count, plural, one {# more file was} other {# more files were}} not used.',
    ja: 'ほかに、使用していないファイルが {count, number} 件あります。',
  },
  local: {
    en: 'Your data stays on this computer. Nothing is sent anywhere.',
    ja: 'データはこのコンピュータの中だけで処理します。外部には送信しません。',
  },
  closeCase: { en: 'Close the open case', ja: '開いているケースを閉じる' },
  demos: { en: 'Try a demo', ja: 'デモを試す' },
  ask: { en: 'What to ask the customer for', ja: 'お客様に依頼するもの' },
  refused: { en: 'This could not be opened', ja: '開けませんでした' },
  notCopied: {
    en: 'The files could not be read or copied.',
    ja: 'ファイルの読み取りまたはコピーに失敗しました。',
  },
  notCopiedWayOut: {
    en: 'Check that no other program is writing them and that the disk has room, then try again.',
    ja: 'ほかのプログラムが書き込み中でないこと、ディスクに空きがあることを確認して、もう一度お試しください。',
  },
  choices: { en: 'Databases', ja: 'データベース' },
  opening: { en: 'Opening the case', ja: 'ケースを開いています' },
  copying: { en: 'Copying', ja: 'コピーしています' },
  reading: { en: 'Reading', ja: '読み込んでいます' },
  indexing: { en: 'Indexing', ja: '索引を作成しています' },
  replaying: common.replaying,
  judging: { en: 'Checking', ja: '検査しています' },
  saving: { en: 'Saving', ja: '保存しています' },
} satisfies Texts;
