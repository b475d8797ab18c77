import { place } from '../../model/refusal.ts';
import type { FileFormat } from '../format.ts';
import { cutFile } from '../refusals.ts';
import { readDatabase } from './database/database.ts';
import { fileOf, numberOf, PAGE_BYTES, PRIMARY_FILE } from './database/page.ts';
import { Fault } from './database/faults.ts';
import { withStoredFile } from './stored-file.ts';
import { unreadable } from './unreadable.ts';

export const dataFile: FileFormat = {
  name: 'sqlserver-mdf',
  kind: 'binary',
  signature: { test: (head) => head.startsWith('\x01\x0f\0\0') },
  readFile: (path, context) =>
    withStoredFile(path, context, async (file) => {
      context.sink.describe({ dbms: 'SQLServer' });
      const cut = cutFile().at(place.byte({ offset: file.size }));
      if (file.size < PAGE_BYTES) throw cut;
      if (file.read(36, 2).readUInt16LE() !== PRIMARY_FILE) throw unreadable('secondary');
      await readDatabase((id) => {
        if (fileOf(id) !== PRIMARY_FILE) throw new Fault(unreadable('secondary'));
        const page = file.read(numberOf(id) * PAGE_BYTES, PAGE_BYTES);
        if (page.length < PAGE_BYTES) throw new Fault(cut);
        return page;
      }, context);
    }),
};
