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
    return {
      tables: [
        ...storeTables(study, standIns, disguise),
        ...directoryTables(standIns, disguise),
        ...logs.tables,
      ],
      gathered: () => ({ terms: logs.terms() }),
      // The one list among the settings is of logins; the others were checked for their shape when read.
      settings: (settings) =>
        Object.fromEntries(
          Object.entries(settings).map(([name, { value, origin }]) => [
            name,
            { origin, value: Array.isArray(value) ? value.map((login) => standIns.login(login)) : value },
          ]),
        ),
    };
  },
  privateTexts,
  privateNames,
};
