import type { Sharing } from '../../model/sharing.ts';
import { heldDays, heldFrom } from '../context/held-days.ts';
import type { PleasanterStudy } from '../study.ts';
import { directoryTables, recordTable } from './directory-tables.ts';
import { excerptIds, excerptStart, sampledRequests } from './excerpt.ts';
import { logTables } from './log-tables.ts';
import { privateNames, privateTexts } from './private-texts.ts';
import { StandIns } from './stand-ins.ts';
import { storeTables } from './store-tables.ts';

export const sharing: Sharing<PleasanterStudy> = {
  plan(study, disguise, mostLogRows) {
    const { replica } = study;
    const standIns = new StandIns(study, disguise);
    const start = excerptStart(replica, mostLogRows);
    const kept = start === null ? undefined : `id IN (${excerptIds(study, start)})`;
    const from = start ?? heldFrom(replica);
    const records = recordTable(replica, mostLogRows, kept);
    const logs = logTables(study, standIns, { kept, from, onPath: records.noteIn });
    const listed = (setting: string, item: string) =>
      setting === 'SysLog.NotLoggingIp' ? standIns.personal('address', item) : standIns.login(item);
    return {
      tables: [
        ...storeTables(study, standIns, disguise, kept),
        ...directoryTables(standIns, disguise),
        ...logs,
      ],
      gathered: () => ({ items: records.rows() }),
      about: {
        ...(from !== null && { heldFrom: String(from) }),
        ...(records.isCut && { idleRecords: '0' }),
      },
      log: {
        tables: ['requests', 'calls', 'callers', 'owners'],
        fewestRows: sampledRequests,
        isCut: from !== null,
      },
      // The lists among the settings are of addresses or logins; the others were checked for their shape when read.
      settings: (settings) =>
        Object.fromEntries(
          Object.entries(settings).map(([name, { value, origin }]) => [
            name,
            { origin, value: Array.isArray(value) ? value.map((item) => listed(name, item)) : value },
          ]),
        ),
    };
  },
  heldDays: ({ replica }) => heldDays(replica),
  privateTexts,
  privateNames,
};
