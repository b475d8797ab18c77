import { isUtf8 } from 'node:buffer';
import { decodeText } from '../bytes/charset.ts';
import type { Input, Member } from '../inputs.ts';
import { gatherParts } from '../parts.ts';
import type { Nesting } from './nesting.ts';

/** An archive need not name its encoding: Japanese Windows writes its code page, and other systems UTF-8. */
export const memberPath = async (stored: Buffer): Promise<string> =>
  (await decodeText(stored, isUtf8(stored) ? 'utf8' : 'cp932')).replaceAll('\\', '/');

/** The members as the files of a folder that has the archive's name. */
export function inputsOf(members: Member[], archive: string, nesting: Nesting): Promise<Input[]> {
  const top = archive.replace(/\..*/, '');
  const inputs = members
    .filter(({ path }) => !path.startsWith('__MACOSX/'))
    .map((member): Input => {
      const steps = [top, ...member.path.split('/').filter((step) => step !== '' && step !== '.')];
      const [folder = top, name = ''] = steps.slice(-2);
      const { size } = member;
      return { path: steps.join('/'), name, folder, named: false, size, member: { ...member, nesting } };
    });
  return gatherParts(inputs);
}
