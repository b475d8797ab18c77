import type { Sharing } from '../../model/sharing.ts';
import type { PleasanterStudy } from '../study.ts';
import { directoryTables } from './directory-tables.ts';
import { logTables } from './log-tables.ts';
import { privateNames, privateTexts } from './private-texts.ts';
import { StandIns } from './stand-ins.ts';
import { storeTables } from './store-tables.ts';

export const sharing: Sharing<PleasanterStudy> = {
  plan(study, disguise) {
    const standIns = new StandIns(study, disguise);
    const logs = logTables(study, standIns);
    const listed = (setting: string, item: string) =>
      setting === 'SysLog.NotLoggingIp' ? standIns.personal('address', item) : standIns.login(item);
    return {
      tables: [
        ...storeTables(study, standIns, disguise),
        ...directoryTables(standIns, disguise),
        ...logs.tables,
      ],
      gathered: () => ({ terms: logs.terms() }),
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
  privateTexts,
  privateNames,
};
