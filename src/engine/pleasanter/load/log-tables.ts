import type { CaseBuilder } from '../../case/load/builder.ts';
import {
  ceilingCell,
  cellBytes,
  copyCell,
  integerCell,
  internCell,
  positionsOf,
  timeCell,
} from '../../case/load/cells.ts';
import type { Interner } from '../../case/load/interner.ts';
import type { WantedTable } from '../../model/application.ts';
import type { Row } from '../../model/records.ts';
import { ExportedLog, namedType } from './exported-log.ts';
import { HttpsSign } from './https-sign.ts';
import { mcpLogsShape, sysLogsShape, termColumns } from './log-shapes.ts';
import { readFault, readRequestData, readUrl } from './request-facts.ts';
import type { Switchers } from './switchers.ts';

const at = positionsOf(sysLogsShape.columns);

const guidLength = 32;
const [space, slash, colon, questionMark] = [0x20, 0x2f, 0x3a, 0x3f];

/** The column is char(34), so the GUID comes padded. */
function ownerOf(owners: Interner, { bytes, starts, ends }: Row): number | null {
  const start = starts[at.SessionGuid] ?? -1;
  let end = ends[at.SessionGuid] ?? 0;
  while (end > start && bytes[end - 1] === space) end--;
  return start < 0 || end === start ? null : owners.intern(bytes, start, end);
}

/** Where the URL's path lies. Its host is personal and its query may be anything, so neither is kept. */
function pathSpan({ bytes, starts, ends }: Row): [number, number] {
  let start = starts[at.Url] ?? -1;
  if (start < 0) return [-1, 0];
  const limit = ends[at.Url] ?? 0;
  while (start < limit && bytes[start] !== slash)
    start += bytes[start] === colon && bytes[start + 1] === slash ? 3 : 1;
  start = Math.min(start, limit);
  let end = start;
  while (end < limit && bytes[end] !== questionMark) end++;
  return [start, end];
}

/**
 * Whether the request came from a page of the same site, which shows that the browser stayed open. A link in
 * webmail or a portal does not. The scheme is left out, since a proxy may end TLS.
 */
function isReferred({ bytes, starts, ends }: Row, pathStart: number): boolean {
  const [start = -1, end = 0, url = -1] = [starts[at.UrlReferer], ends[at.UrlReferer], starts[at.Url]];
  if (start < 0 || end <= start) return false;
  if (url < 0 || pathStart <= url) return true;
  const [host, referrer] = [bytes.indexOf(slash, url), bytes.indexOf(slash, start)];
  const length = pathStart - host;
  if (referrer < 0 || referrer + length > end) return false;
  for (let index = 2; index < length; index++)
    if (bytes[host + index] !== bytes[referrer + index]) return false;
  return referrer + length === end || bytes[referrer + length] === slash;
}

function isSwitch({ bytes, starts, ends }: Row): boolean {
  const [start = 0, end = 0] = [starts[at.Method], ends[at.Method]];
  return (
    end - start === 'switchuser'.length && bytes.toString('latin1', start, end).toLowerCase() === 'switchuser'
  );
}

export function sysLogsTable(
  builder: CaseBuilder,
  terms: Interner,
  switchers: Switchers,
  exported: ExportedLog,
): WantedTable {
  const rows = builder.table(
    'requests',
    'time log_id type owner creator updator controller action http_method address agent machine version key path fault error details elapsed referred',
  );
  const termCells = termColumns.map((column) => at[column]);
  const https = new HttpsSign(at.Url, at.UrlReferer);
  let [hasReferrers, hasGuids, count] = [false, false, 0];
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
      const type = integerCell(row, at.SysLogType);
      if (owner !== null) builder.ownerTotals.acted(owner, creator, time);
      if (owner !== null && creator && isSwitch(row)) switchers.askedToSwitch(owner, creator, time);
      const facts = readRequestData(
        cellBytes(row, at.RequestData),
        () => cellBytes(row, at.Method)?.toString() ?? '',
      );
      const [pathStart, pathEnd] = pathSpan(row);
      const urlEnd = row.ends[at.Url] ?? 0;
      if (pathStart >= 0 && (pathEnd < urlEnd || pathEnd - pathStart > guidLength))
        readUrl(row.bytes.toString('latin1', pathStart, urlEnd), facts);
      const { key, details } = facts;
      const error = cellBytes(row, at.ErrMessage)?.toString() ?? '';
      const { fault, ...named } = error
        ? readFault(error, cellBytes(row, at.ErrStackTrace))
        : { fault: null };
      Object.assign(details, named);
      if (https.shows(row, time)) details.https = true;

      rows
        .number(time)
        .number(integerCell(row, at.SysLogId))
        .number(Number.isNaN(type) ? (namedType(row) ?? null) : type);
      rows
        .number(owner)
        .number(creator)
        .number(isExported ? creator : integerCell(row, at.Updator));
      for (const cell of termCells) rows.number(internCell(terms, row, cell));
      rows.number(key === null ? null : builder.keys.internText(key)).bytes(row.bytes, pathStart, pathEnd);
      rows
        .text(fault)
        .text(error || null)
        .json(Object.keys(details).length > 0 ? details : null)
        .number(ceilingCell(row, at.Elapsed))
        .number(hasReferrers ? Number(isReferred(row, pathStart)) : null)
        .endRow();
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
