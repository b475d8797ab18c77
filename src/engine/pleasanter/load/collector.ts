import type { CaseBuilder, Naming } from '../../case/load/builder.ts';
import type { Collector } from '../../model/application.ts';
import { isOwnHar } from '../browser/index.ts';
import { keyKindOf, ownerKindOf, pageOf, userIdOf } from '../catalog/index.ts';
import { traits } from '../facts.ts';
import { fold } from '../store/collation.ts';
import { itemsTable, sitesTable, usersTable } from './directory-tables.ts';
import { entryAdder } from './entry-adder.ts';
import { ExportedLog } from './exported-log.ts';
import { mcpLogsTable, sysLogsTable } from './log-tables.ts';
import { sessionHashes } from './session-hashes.ts';
import { sessionsTable } from './sessions-table.ts';
import { Switchers } from './switchers.ts';
import { TicketHolders } from './ticket-holders.ts';

function naming(builder: CaseBuilder, holders: TicketHolders, switchers: Switchers): Naming {
  const described = new Map<string, ReturnType<Naming['owner']>>();
  return {
    owner(name, id) {
      const holdsTicket =
        (builder.ownerTotals.traitsOf(id) & (traits.rdb.ticket | traits.redis.ticket)) !== 0;
      const kind = ownerKindOf(name, holdsTicket);
      const description = described.get(kind.id) ?? { kind: kind.id, aliasPrefix: kind.aliasPrefix };
      described.set(kind.id, description);
      return description;
    },
    userOf(id, kind) {
      if (kind === 'browser') return switchers.userAt(id) ?? builder.ownerTotals.actorOf(id);
      const userId = kind === 'ticket' ? holders.userOf(id) : userIdOf(builder.owners.text(id));
      return userId === 0 ? null : userId;
    },
    key(name) {
      const kind = keyKindOf(name);
      // Customers choose these names, so only they can collide or run too long.
      const chosen = kind.id === 'user-area' || kind.id === 'unknown';
      const details = chosen
        ? { length: Array.from(name).length, MySQL: fold('MySQL', name), SQLServer: fold('SQLServer', name) }
        : null;
      return { kind: kind.id, aliasPrefix: kind.aliasPrefix, siteId: kind.siteOf?.(name) ?? null, details };
    },
    page(name) {
      const { plain, siteId } = pageOf(name);
      return { siteId, aliasPrefix: plain ? undefined : 'page-' };
    },
  };
}

export function collect(builder: CaseBuilder): Collector {
  const [holders, switchers] = [new TicketHolders(), new Switchers()];
  const exported = new ExportedLog();
  const add = entryAdder(builder, holders, switchers);
  return {
    tables: [
      sessionsTable(builder, add),
      usersTable(builder, holders, exported.users),
      sitesTable(builder),
      itemsTable(builder),
      sysLogsTable(builder, switchers, exported),
      mcpLogsTable(builder),
    ],
    redis: sessionHashes(builder, add),
    claims: (recording) => recording.kind === 'har' && isOwnHar(recording),
    finish() {
      exported.finish(builder);
      builder.finish(naming(builder, holders, switchers), exported.secret());
    },
  };
}
