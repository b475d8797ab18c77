import type { FileFormat, FolderContext, ZipFormat } from '../format.ts';
import { damagedFile, unknownFormat } from '../refusals.ts';
import { withZipMembers } from './zip-members.ts';

/** Every Office document has this member, and is no folder of files. */
const DOCUMENT_MARK = '[Content_Types].xml';

/** Hands a zip file to the first of the formats that knows its members, or else reads it as a folder. */
export const zipFile = (formats: ZipFormat[]): FileFormat<FolderContext> => ({
  name: 'zip',
  kind: 'binary',
  signature: { test: (head) => ['PK\x03\x04', 'PK\x05\x06'].includes(head.slice(0, 4)) },
  readFile: (path, context) =>
    withZipMembers(path, context, async (members) => {
      const byName = new Map(members.map((member) => [member.path, member]));
      const names = [...byName.keys()];
      const format = formats.find((each) => each.recognises(names));
      if (!format) {
        if (byName.has(DOCUMENT_MARK)) throw unknownFormat();
        return context.readMembers(members);
      }
      const open = (name: string) => {
        const member = byName.get(name);
        return member ? Promise.resolve(member.stream()) : Promise.reject(damagedFile());
      };
      context.sink.describe({ format: format.name });
      return format.read({ names, open }, context);
    }),
});
