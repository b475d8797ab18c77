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
import { RequestReader } from './request-reader.ts';
import type { Switchers } from './switchers.ts';

const at = positionsOf(sysLogsShape.columns);

const [space, slash, colon, questionMark] = [0x20, 0x2f, 0x3a, 0x3f];

/** The column is char(34), so the GUID comes padded. */
function ownerOf(owners: Interner, { bytes, starts, ends }: Row): number | null {
  const start = starts[at.SessionGuid] ?? -1;
  let end = ends[at.SessionGuid] ?? 0;
  while (end > start && bytes[end - 1] === space) end--;
  return start < 0 || end === start ? null : owners.intern(bytes, start, end);
}

/** The first position of a byte, or `end`. */
function find(bytes: Buffer, byte: number, from: number, end: number): number {
  while (from < end && bytes[from] !== byte) from++;
  return from;
}

/** Where the URL's path begins, or -1. Its host is personal and its query may be anything, so neither is kept. */
function pathStartOf({ bytes, starts, ends }: Row): number {
  let start = starts[at.Url] ?? -1;
  if (start < 0) return -1;
  const limit = ends[at.Url] ?? 0;
  while (start < limit && bytes[start] !== slash)
    start += bytes[start] === colon && bytes[start + 1] === slash ? 3 : 1;
  return Math.min(start, limit);
}

/**
 * Whether the request came from a page of the same site, which shows that the browser stayed open. A link in
 * webmail or a portal does not. The scheme is left out, since a proxy may end TLS.
 */
function isReferred({ bytes, starts, ends }: Row, pathStart: number): boolean {
  const start = starts[at.UrlReferer] ?? -1;
  const end = ends[at.UrlReferer] ?? 0;
  const url = starts[at.Url] ?? -1;
  if (start < 0 || end <= start) return false;
  if (url < 0 || pathStart <= url) return true;
  const host = find(bytes, slash, url, pathStart);
  const referrer = find(bytes, slash, start, end);
  const length = pathStart - host;
  if (referrer === end || referrer + length > end) return false;
  for (let index = 2; index < length; index++)
    if (bytes[host + index] !== bytes[referrer + index]) return false;
  return referrer + length === end || bytes[referrer + length] === slash;
}

export function sysLogsTable(builder: CaseBuilder, switchers: Switchers, exported: ExportedLog): WantedTable {
  const namesOf = (table: LogTable) => logColumnsOf(table).map(({ name }) => name);
  const rows = builder.table(
    'requests',
    `time log_id owner creator updator call caller ${namesOf('requests').join(' ')}`,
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
  const reader = new RequestReader();
  let [hasReferrers, hasGuids, count] = [false, false, 0];

  function writeCall(row: Row, time: number): void {
    const type = integerCell(row, at.SysLogType);
    const pathStart = pathStartOf(row);
    const pathEnd = pathStart < 0 ? 0 : find(row.bytes, questionMark, pathStart, row.ends[at.Url] ?? 0);
    const { key, fault, error, details } = reader.read(row, time, pathStart, pathEnd);
    rows.numberPart(Number.isNaN(type) ? (namedType(row) ?? null) : type);
    rows.numberPart(key && builder.keys.internWhole(key)).part(row.bytes, pathStart, pathEnd);
    rows.wholePart(fault).wholePart(error).wholePart(details);
    for (const cell of callCells)
      if (cell === at.UrlReferer) rows.numberPart(hasReferrers ? Number(isReferred(row, pathStart)) : null);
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
