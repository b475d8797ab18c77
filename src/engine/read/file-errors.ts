import { defineRefusal, type Refusal } from '../model/refusal.ts';
import { plain } from '../model/tagged.ts';

const missingFile = defineRefusal('missing-file', {
  cause: { en: 'There is no such file or folder.', ja: 'ファイルまたはフォルダが見つかりません。' },
  wayOut: {
    en: 'Check the path. Put it in quotes if it has spaces.',
    ja: 'パスを確認してください。空白を含む場合は引用符で囲んでください。',
  },
});

const unreadableFile = defineRefusal('unreadable-file', {
  cause: {
    en: 'The system does not let this file or folder be read ({reason}).',
    ja: 'ファイルまたはフォルダを読み取れません（{reason}）。',
  },
  wayOut: {
    en: 'Check its permissions and that no other program has locked it, or use a copy on a local disk.',
    ja: 'アクセス権と、他のプログラムがロックしていないことを確認するか、ローカルディスクにコピーして開いてください。',
  },
});

export const changedFile = defineRefusal('changed-file', {
  cause: {
    en: 'The file was changed or removed after it was opened.',
    ja: 'ファイルを開いた後で、ファイルが変更または削除されました。',
  },
  wayOut: {
    en: 'Wait until whatever writes it has finished, and open it again.',
    ja: 'ファイルへの書き込みが終わるのを待ってから、開き直してください。',
  },
});

export function errorCode(error: unknown): string {
  return error instanceof Error && 'code' in error && typeof error.code === 'string' ? error.code : 'UNKNOWN';
}

export const isMissing = (error: unknown): boolean => ['ENOENT', 'ENOTDIR'].includes(errorCode(error));

/** The system's own message holds the whole path, so only its code is passed on. */
export function fileRefusal(error: unknown, name: string): Refusal {
  return (isMissing(error) ? missingFile() : unreadableFile({ reason: plain(errorCode(error)) })).inFile(
    name,
  );
}
