import type { CaseBuilder } from '../../case/load/builder.ts';
import {
  ceilingCell,
  cellIs,
  copyCell,
  copyPart,
  integerCell,
  positionsOf,
  timeCell,
} from '../../case/load/cells.ts';
import type { Interner } from '../../case/load/interner.ts';
import type { WantedTable } from '../../model/application.ts';
import type { Row } from '../../model/records.ts';
import { logColumnsOf, type LogTable } from '../context/log-columns.ts';
import { ExportedLog, namedType } from './exported-log.ts';
import { mcpLogsShape, sysLogsShape } from './log-shapes.ts';
import { LoggedUrl } from './log-urls.ts';
import { RequestReader } from './request-reader.ts';
import type { Switchers } from './switchers.ts';

const at = positionsOf(sysLogsShape.columns);

const space = 0x20;

/** The column is char(34), so the GUID comes padded. */
function ownerOf(owners: Interner, { bytes, starts, ends }: Row): number | null {
  const start = starts[at.SessionGuid] ?? -1;
  let end = ends[at.SessionGuid] ?? 0;
  while (end > start && bytes[end - 1] === space) end--;
  return start < 0 || end === start ? null : owners.intern(bytes, start, end);
}

export function sysLogsTable(builder: CaseBuilder, switchers: Switchers, exported: ExportedLog): WantedTable {
  const namesOf = (table: LogTable) => logColumnsOf(table).map(({ name }) => name);
  const rows = builder.table(
    'requests',
    `time log_id owner creator updator path_id call caller ${namesOf('requests').join(' ')}`,
    {
      call: {
        table: 'calls',
        columns: ['type', 'key', 'path', 'fault', 'error', 'details', ...namesOf('calls')],
      },
      caller: { table: 'callers', columns: namesOf('callers') },
    },
  );
  const cellsOf = (table: LogTable) => logColumnsOf(table).map(({ source }) => at[source]);
  const [ownCells, callCells, callerCells] = [cellsOf('requests'), cellsOf('calls'), cellsOf('callers')];
  const [reader, url] = [new RequestReader(), new LoggedUrl()];
  let [hasReferrers, hasGuids, count] = [false, false, 0];

  function writeCall(row: Row, time: number): void {
    const type = integerCell(row, at.SysLogType);
    url.read(row);
    const { key, fault, error, details } = reader.read(row, time, url.start, url.end);
    rows.number(url.id);
    rows.numberPart(Number.isNaN(type) ? (namedType(row) ?? null) : type);
    rows.numberPart(key && builder.keys.internWhole(key));
    url.writePath(rows, row);
    rows.wholePart(fault).wholePart(error).wholePart(details);
    for (const cell of callCells)
      if (cell === at.UrlReferer) rows.numberPart(hasReferrers ? Number(url.isReferred(row)) : null);
      else copyPart(rows, row, cell);
    rows.endParts();
  }

  return {
    ...sysLogsShape,
    suffices: true,
    begin(present) {
      hasGuids = present[at.SessionGuid] === true;
      hasReferrers = present[at.UrlReferer] === true;
    },
    take(row) {
      const time = timeCell(row, at.CreatedTime);
      if (time === null || Number.isNaN(time)) return 'CreatedTime';
      const owner = ownerOf(builder.owners, row);
      const isExported = !hasGuids && ExportedLog.isItsRow(row);
      const creator = isExported ? exported.take(row, count + 1, time) : integerCell(row, at.Creator);
      rows.number(time).number(integerCell(row, at.SysLogId)).number(owner);
      rows.number(creator).number(isExported ? creator : integerCell(row, at.Updator));
      writeCall(row, time);
      for (const cell of callerCells) copyPart(rows, row, cell);
      rows.endParts();
      for (const cell of ownCells) rows.number(ceilingCell(row, cell));
      rows.endRow();
      if (owner !== null) builder.ownerTotals.acted(owner, creator, time);
      if (owner !== null && creator && cellIs(row, at.Method, 'switchuser'))
        switchers.askedToSwitch(owner, creator, time);
      count++;
      return undefined;
    },
  };
}

export function mcpLogsTable(builder: CaseBuilder): WantedTable {
  const cell = positionsOf(mcpLogsShape.columns);
  const rows = builder.table('mcp_calls', 'time user_id tool client address');
  return {
    ...mcpLogsShape,
    take(row) {
      rows.number(timeCell(row, cell.StartTime)).number(integerCell(row, cell.UserId));
      for (const text of [cell.TargetName, cell.ClientName, cell.UserHostAddress]) copyCell(rows, row, text);
      rows.endRow();
      return undefined;
    },
  };
}
