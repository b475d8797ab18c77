import type { CaseBuilder } from '../../case/load/builder.ts';
import {
  ceilingCell,
  copyCell,
  integerCell,
  internCell,
  positionsOf,
  timeCell,
} from '../../case/load/cells.ts';
import type { Interner } from '../../case/load/interner.ts';
import type { WantedTable } from '../../model/application.ts';
import type { Row } from '../../model/records.ts';
import { isNumber, logColumns } from '../context/log-columns.ts';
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

export function sysLogsTable(
  builder: CaseBuilder,
  terms: Interner,
  switchers: Switchers,
  exported: ExportedLog,
): WantedTable {
  const rows = builder.table(
    'requests',
    `time log_id type owner creator updator ${logColumns.map(({ name }) => name).join(' ')} key fault error details path`,
  );
  const listed = logColumns.map(({ source, holds }) => ({ cell: at[source], holds }));
  const reader = new RequestReader();
  /** By term, in lower case. */
  const actions = new Map<number, string>();
  let [hasReferrers, hasGuids, count] = [false, false, 0];

  /** Gives the request's action. */
  function writeListed(row: Row, pathStart: number): string {
    let action = '';
    for (const { cell, holds } of listed) {
      if (isNumber(holds)) {
        rows.number(
          holds === 'number'
            ? ceilingCell(row, cell)
            : hasReferrers
              ? Number(isReferred(row, pathStart))
              : null,
        );
        continue;
      }
      const term = internCell(terms, row, cell);
      rows.number(term);
      if (cell !== at.Method || term === null) continue;
      if (!actions.has(term)) actions.set(term, terms.text(term).toLowerCase());
      action = actions.get(term) ?? '';
    }
    return action;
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
      const type = integerCell(row, at.SysLogType);
      rows.number(time).number(integerCell(row, at.SysLogId));
      rows.number(Number.isNaN(type) ? (namedType(row) ?? null) : type).number(owner);
      rows.number(creator).number(isExported ? creator : integerCell(row, at.Updator));
      const pathStart = pathStartOf(row);
      const action = writeListed(row, pathStart);
      if (owner !== null) builder.ownerTotals.acted(owner, creator, time);
      if (owner !== null && creator && action === 'switchuser') switchers.askedToSwitch(owner, creator, time);

      const pathEnd = pathStart < 0 ? 0 : find(row.bytes, questionMark, pathStart, row.ends[at.Url] ?? 0);
      const { key, fault, error, details } = reader.read(row, action, time, pathStart, pathEnd);
      rows
        .number(key === null ? null : builder.keys.internText(key))
        .text(fault)
        .text(error)
        .text(details);
      rows.bytes(row.bytes, pathStart, pathEnd).endRow();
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
