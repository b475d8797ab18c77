import { blankDraft, type CaseBuilder } from '../../case/load/builder.ts';
import { flagCell, integerCell, internCell, positionsOf, timeCell } from '../../case/load/cells.ts';
import type { WantedTable } from '../../model/application.ts';
import { sessionsAppearance, sessionsOrder } from './appearances.ts';
import type { AddEntry } from './entry-adder.ts';
import { sessionsLabels } from './labels.ts';

const columns = [
  'SessionGuid',
  'Key',
  'Page',
  'Value',
  'ReadOnce',
  'UserArea',
  'Creator',
  'Updator',
  'CreatedTime',
  'UpdatedTime',
] as const;
const at = positionsOf(columns);

export function sessionsTable(builder: CaseBuilder, add: AddEntry): WantedTable {
  const draft = blankDraft('rdb');
  return {
    name: 'Sessions',
    isStore: true,
    columns,
    order: sessionsOrder,
    aliases: sessionsLabels,
    appearance: sessionsAppearance,
    required: ['SessionGuid', 'Key', 'Page', 'Value'],
    take(row) {
      for (let cell = at.SessionGuid; cell <= at.Value; cell++)
        if (row.starts[cell] === -1) return columns[cell];
      // Neither key nor value: a note or a total that someone added below the rows.
      if (row.starts[at.Key] === row.ends[at.Key] && row.starts[at.Value] === row.ends[at.Value])
        return 'Key';
      if (Number.isNaN((draft.readOnce = flagCell(row, at.ReadOnce)))) return 'ReadOnce';
      if (Number.isNaN((draft.userArea = flagCell(row, at.UserArea)))) return 'UserArea';
      if (Number.isNaN((draft.creator = integerCell(row, at.Creator)))) return 'Creator';
      if (Number.isNaN((draft.updator = integerCell(row, at.Updator)))) return 'Updator';
      if (Number.isNaN((draft.created = timeCell(row, at.CreatedTime)))) return 'CreatedTime';
      if (Number.isNaN((draft.time = timeCell(row, at.UpdatedTime)))) return 'UpdatedTime';
      draft.owner = internCell(builder.owners, row, at.SessionGuid) ?? 0;
      draft.key = internCell(builder.keys, row, at.Key) ?? 0;
      draft.page = internCell(builder.pages, row, at.Page) ?? 0;
      builder.ownerTotals.acted(draft.owner, draft.updator, draft.time);
      add(draft, row.bytes, row.starts[at.Value] ?? 0, row.ends[at.Value] ?? 0, row.cut);
      return undefined;
    },
  };
}
