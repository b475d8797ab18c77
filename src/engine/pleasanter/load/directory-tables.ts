import type { CaseBuilder } from '../../case/load/builder.ts';
import { cellBytes, copyCell, flagCell, integerCell, positionsOf, timeCell } from '../../case/load/cells.ts';
import type { WantedTable } from '../../model/application.ts';
import { digestOf } from '../digest.ts';
import { itemsAppearance, sitesAppearance, usersAppearance } from './appearances.ts';
import { columnLabelsIn } from './column-labels.ts';
import type { KnownUser } from './exported-log.ts';
import { parseProperties } from './json.ts';
import { usersLabels } from './labels.ts';
import { filterScriptsIn, savedViewsIn, saveTypeIn } from './site-settings.ts';
import type { TicketHolders } from './ticket-holders.ts';

const isId = (id: number | null): id is number => id !== null && !Number.isNaN(id);

export function usersTable(builder: CaseBuilder, holders: TicketHolders, known: KnownUser[]): WantedTable {
  const columns = ['UserId', 'LoginId', 'Name', 'Disabled', 'Lockout'] as const;
  const at = positionsOf(columns);
  const rows = builder.table('users', 'id login name disabled lockout');
  return {
    name: 'Users',
    isStore: false,
    columns,
    required: ['UserId', 'LoginId'],
    aliases: usersLabels,
    appearance: usersAppearance,
    take(row) {
      const id = integerCell(row, at.UserId);
      if (!isId(id)) return 'UserId';
      const login = cellBytes(row, at.LoginId)?.toString() ?? null;
      if (login !== null) holders.hasLogin(id, login);
      const name = cellBytes(row, at.Name)?.toString() ?? null;
      known.push({ id, login, name });
      rows.number(id).text(login).text(name);
      rows.number(flagCell(row, at.Disabled)).number(flagCell(row, at.Lockout)).endRow();
      return undefined;
    },
  };
}

/** Site settings hold tokens and scripts, so only a digest and what bears on views are kept of them. */
export function sitesTable(builder: CaseBuilder): WantedTable {
  const columns = [
    'SiteId',
    'TenantId',
    'Title',
    'ReferenceType',
    'SiteSettings',
    'UpdatedTime',
    'Updator',
  ] as const;
  const at = positionsOf(columns);
  const rows = builder.table(
    'sites',
    'id tenant_id title reference_type save_view_type default_view_id default_view views filter_scripts labels settings_digest updated updator',
  );
  return {
    name: 'Sites',
    isStore: false,
    columns,
    required: ['SiteId', 'Title'],
    appearance: sitesAppearance,
    take(row) {
      const id = integerCell(row, at.SiteId);
      if (!isId(id)) return 'SiteId';
      const stored = row.cut ? null : cellBytes(row, at.SiteSettings);
      const settings = stored && parseProperties(stored.toString());
      const defaultId = typeof settings?.gridview === 'number' ? settings.gridview : null;
      const views = settings ? savedViewsIn(settings) : null;
      const scripts = settings ? filterScriptsIn(settings) : [];
      rows.number(id).number(integerCell(row, at.TenantId));
      copyCell(rows, row, at.Title);
      copyCell(rows, row, at.ReferenceType);
      rows
        .number(settings ? saveTypeIn(settings) : null)
        .number(defaultId)
        .json(views?.find(({ Id }) => Id === defaultId) ?? null)
        .json(views)
        .json(scripts.length > 0 ? scripts : null)
        .json(settings ? columnLabelsIn(settings) : null);
      rows
        .text(stored && settings ? digestOf(stored) : null)
        .number(timeCell(row, at.UpdatedTime))
        .number(integerCell(row, at.Updator))
        .endRow();
      return undefined;
    },
  };
}

export function itemsTable(builder: CaseBuilder): WantedTable {
  const columns = ['ReferenceId', 'SiteId'] as const;
  const at = positionsOf(columns);
  const rows = builder.table('items', 'id site_id');
  return {
    name: 'Items',
    isStore: false,
    columns,
    required: columns,
    appearance: itemsAppearance,
    take(row) {
      const id = integerCell(row, at.ReferenceId);
      if (!isId(id)) return 'ReferenceId';
      rows.number(id).number(integerCell(row, at.SiteId)).endRow();
      return undefined;
    },
  };
}
