import { defineRefusal, Refusal, type Problem } from '../model/refusal.ts';
import { plain } from '../model/tagged.ts';

export const cancelled = defineRefusal('cancelled', {
  cause: { en: 'The work was cancelled.', ja: '処理を中止しました。' },
  wayOut: { en: 'Nothing was changed.', ja: '何も変更されていません。' },
});

const diskFull = defineRefusal('disk-full', {
  cause: { en: 'The disk is full.', ja: 'ディスクの空き容量が足りません。' },
  wayOut: {
    en: 'Free some space in the temporary folder and where you save; a case takes about the size of its Sessions and SysLogs tables.',
    ja: '一時フォルダと保存先の空き容量を確保してください。ケースには Sessions と SysLogs のテーブルと同程度の容量が必要です。',
  },
});

const fileTrouble = defineRefusal('file-access', {
  cause: {
    en: 'A file could not be read or written ({code}).',
    ja: 'ファイルを読み書きできませんでした（{code}）。',
  },
  wayOut: {
    en: 'Check that the file and its folder exist and are sound, that you may use them, and that no other program holds them.',
    ja: 'ファイルとフォルダが存在し壊れていないこと、アクセス権があること、他のプログラムが使用中でないことを確認してください。',
  },
});

const internal = defineRefusal('internal-error', {
  cause: {
    en: 'Session Loupe itself failed ({code}).',
    ja: 'Session Loupe の内部でエラーが発生しました（{code}）。',
  },
  wayOut: {
    en: 'Please report it. With the environment variable LOUPE_DEBUG=1 the details are printed; they may hold customer data.',
    ja: 'お手数ですがご報告ください。環境変数 LOUPE_DEBUG=1 を設定すると詳細を出力します（お客様のデータを含む場合があります）。',
  },
});

/** An error's own message may quote the data, so only its code or class is passed on. */
export function problemOf(error: unknown): Problem {
  if (error instanceof Refusal) return error.problem;
  if (process.env.LOUPE_DEBUG) console.error(error);
  const { code, name } = (error ?? {}) as { code?: unknown; name?: unknown };
  const label =
    [code, name].find((text): text is string => typeof text === 'string' && /^\w{1,40}$/.test(text)) ??
    'Error';
  if (/^(ENOSPC|EDQUOT|EFBIG|SQLITE_FULL)$/.test(label)) return diskFull().problem;
  const ofFile = /^(E[A-Z]+$|SQLITE_(IOERR|CANTOPEN|CORRUPT|NOTADB|READONLY|PERM|BUSY))/.test(label);
  return (ofFile ? fileTrouble : internal)({ code: plain(label) }).problem;
}
