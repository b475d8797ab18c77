import { writeFileSync } from 'node:fs';
import { common } from '../../../resources/texts/common.ts';
import { say } from './language.ts';
import { Refused } from './refusal.ts';

/** Never writes over anything. */
export function writeNewFile(file: string, text: string): void {
  try {
    writeFileSync(file, text, { flag: 'wx' });
  } catch (error) {
    const { code = '' } = error as NodeJS.ErrnoException;
    throw new Refused(
      code === 'EEXIST'
        ? {
            code: 'file-exists',
            file,
            cause: say({
              en: 'A file or folder of this name exists.',
              ja: '同じ名前のファイルまたはフォルダがあります。',
            }),
            wayOut: say(common.anotherName),
          }
        : {
            code: 'file-access',
            file,
            cause: say({
              en: `The file cannot be written (${code}).`,
              ja: `ファイルに書き込めません（${code}）。`,
            }),
            wayOut: say({
              en: 'Choose a folder that exists, and in which you may write.',
              ja: '書き込みのできる既存のフォルダを指定してください。',
            }),
          },
    );
  }
}
