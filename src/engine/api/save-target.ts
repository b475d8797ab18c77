import { statSync } from 'node:fs';
import { basename, dirname } from 'node:path';
import { common } from '../../../resources/texts/common.ts';
import { isCaseFile } from '../case/file.ts';
import { defineRefusal } from '../model/refusal.ts';

const fileExists = defineRefusal('file-exists', {
  cause: { en: 'A case of this name exists already.', ja: '同じ名前のケースがすでにあります。' },
  wayOut: common.nameOrForce,
});

const notACase = defineRefusal('not-a-case', {
  cause: {
    en: 'This name belongs to a folder, or to a file that is not a case. Such a file is never written over.',
    ja: '同じ名前のフォルダか、ケース以外のファイルがあります。ケース以外のファイルは上書きしません。',
  },
  wayOut: { en: 'Choose another name, ending in .loupe.', ja: '.loupe で終わる別の名前を指定してください。' },
});

const noFolder = defineRefusal('no-folder', {
  cause: { en: 'The folder to save in does not exist.', ja: '保存先のフォルダがありません。' },
  wayOut: {
    en: 'Make the folder, or choose another.',
    ja: 'フォルダを作成するか、別の保存先を指定してください。',
  },
});

/** Only a case may be replaced, which keeps every dump safe, whether it is an input or not. */
export function checkSaveTarget(path: string, replace: boolean): void {
  if (!statSync(dirname(path), { throwIfNoEntry: false })?.isDirectory())
    throw noFolder().inFile(basename(path));
  if (!statSync(path, { throwIfNoEntry: false })) return;
  if (!isCaseFile(path)) throw notACase().inFile(basename(path));
  if (!replace) throw fileExists().inFile(basename(path));
}
