import type { CaseBuilder } from '../../case/load/builder.ts';
import { cellBytes, flagCell, integerCell, positionsOf, timeCell } from '../../case/load/cells.ts';
import type { Appearance } from '../../model/appearance.ts';
import type { WantedTable } from '../../model/application.ts';
import type { Row } from '../../model/records.ts';
import { minute } from '../../model/wall-time.ts';
import { sharedTypes } from '../../read/sqlserver/values.ts';
import { Damage } from '../blob/cursor.ts';
import { readCoreBlob, readSessionBlob } from '../blob/session-blob.ts';
import type { SessionWriter } from './session-writer.ts';

const textOf = (row: Row, cell: number) => cellBytes(row, cell)?.toString() ?? '';

/** Null for NULL, undefined for a cell that is not hexadecimal. A grid may have cut it within a byte. */
function binaryCell(row: Row, cell: number): Buffer | null | undefined {
  const text = cellBytes(row, cell)?.toString('latin1');
  if (!text) return null;
  const digits = text.replace(/^(?:0x|\\x)/i, '');
  const bytes = Buffer.from(digits, 'hex');
  return bytes.length === digits.length >> 1 ? bytes : undefined;
}

const [number, time, binary] = [/^-?\d+$/, /\d[:/-]\d/, /^0x[\da-f]*$/i];
const guid = /^[\da-f]{8}(?:-[\da-f]{4}){3}-[\da-f]{12}$/i;
const appearanceOf = (
  order: readonly string[],
  forms: Appearance['forms'],
  more: Partial<Appearance>,
): Appearance => ({
  forms,
  free: [],
  times: [],
  orders: [order],
  decisive: [],
  ...more,
});

export const sessionColumns = [
  'SessionId',
  'Created',
  'Expires',
  'LockDate',
  'LockDateLocal',
  'LockCookie',
  'Timeout',
  'Locked',
  'SessionItemShort',
  'SessionItemLong',
  'Flags',
] as const;
const times = ['Created', 'Expires', 'LockDate', 'LockDateLocal'] as const;
const checkedColumns = [...times, 'LockCookie', 'Timeout', 'Locked', 'Flags'];
const suffixLength = 8;

/** The asynchronous provider names its table otherwise, and has no SessionItemShort. */
export function sessionsTable(writer: SessionWriter): WantedTable {
  const at = positionsOf(sessionColumns);
  const forms = {
    SessionId: /^[\w-]{9,88}$/,
    ...Object.fromEntries(times.map((name) => [name, time])),
    LockCookie: number,
    Timeout: number,
    Flags: number,
    SessionItemShort: binary,
    SessionItemLong: binary,
  };
  return {
    name: 'ASPStateTempSessions',
    anyName: true,
    isStore: true,
    columns: sessionColumns,
    order: sessionColumns,
    required: ['SessionId', 'Expires', 'SessionItemLong'],
    appearance: appearanceOf(sessionColumns, forms, {
      times,
      orders: [sessionColumns, sessionColumns.filter((name) => name !== 'SessionItemShort')],
      decisive: ['Locked', 'LockDate', 'Timeout'],
      isTypical: (cells) =>
        /^[\w-]{1,80}[\da-f]{8}$/i.test(cells[0] ?? '') && cells.some((cell) => binary.test(cell)),
    }),
    take(row) {
      const id = textOf(row, at.SessionId).trim();
      if (id.length <= suffixLength) return 'SessionId';
      const [created, expires, lockDate, lockLocal] = times.map((column) => timeCell(row, at[column]));
      const [lockCookie, timeout, flags] = [at.LockCookie, at.Timeout, at.Flags].map((cell) =>
        integerCell(row, cell),
      );
      const locked = flagCell(row, at.Locked);
      const read = [created, expires, lockDate, lockLocal, lockCookie, timeout, locked, flags];
      const bad = checkedColumns[read.findIndex(Number.isNaN)];
      if (bad) return bad;
      const long = binaryCell(row, at.SessionItemLong);
      const stored = long === null ? binaryCell(row, at.SessionItemShort) : long;
      if (stored === undefined) return long === null ? 'SessionItemShort' : 'SessionItemLong';

      const { items, size, compressed, damage } = stored
        ? readSessionBlob(stored)
        : { items: [], size: 0, compressed: false, damage: new Damage('cut', 0) };
      const session = Object.assign(
        writer.begin('rdb', 'sql-server', id.slice(0, -suffixLength), id.slice(-suffixLength)),
        { created, expires, lockDate, lockLocal, lockCookie, size, compressed, damage },
        {
          storedSize: stored?.length ?? 0,
          timeout: timeout && timeout * 60,
          locked: locked === 1,
          uninitialized: ((flags ?? 0) & 1) === 1,
        },
      );
      for (const item of items) writer.addItem(session, item, 'typed');
      writer.end(session);
      return undefined;
    },
  };
}

export function applicationsTable(builder: CaseBuilder): WantedTable {
  const columns = ['AppId', 'AppName'] as const;
  const rows = builder.table('asp_applications', 'suffix name');
  return {
    name: 'ASPStateTempApplications',
    isStore: false,
    columns,
    order: columns,
    required: columns,
    appearance: appearanceOf(
      columns,
      { AppId: number, AppName: /^\// },
      { isTypical: (cells) => /^\/lm\/w3svc\//i.test(cells[1] ?? '') },
    ),
    take(row) {
      const id = integerCell(row, 0);
      if (id === null || Number.isNaN(id)) return 'AppId';
      rows
        .text((id >>> 0).toString(16).padStart(suffixLength, '0'))
        .text(textOf(row, 1).trim())
        .endRow();
      return undefined;
    },
  };
}

/** A datetimeoffset, as text or, from a backup, as its bytes. NaN if it is neither. */
function instantOf(cell: string): number {
  const text = /^0x[\da-f]{20}$/i.test(cell)
    ? (sharedTypes.get('datetimeoffset')?.(Buffer.from(cell.slice(2), 'hex'), 7) ?? '')
    : cell;
  const [, day, clock, sign, hours = 0, minutes = 0] =
    /^(\d{4}[-/]\d\d[-/]\d\d)[ T](\d\d:\d\d:\d\d(?:\.\d{1,3})?)\d* ?(?:Z|([+-])(\d\d):?(\d\d)?)?$/.exec(
      text.trim(),
    ) ?? [];
  const offset = (Number(hours) * 60 + Number(minutes)) * minute;
  return Date.parse(`${day?.replaceAll('/', '-') ?? ''}T${clock ?? ''}Z`) - (sign === '-' ? -offset : offset);
}

export const cacheColumns = [
  'Id',
  'Value',
  'ExpiresAtTime',
  'SlidingExpirationInSeconds',
  'AbsoluteExpiration',
] as const;
const coreFormat = 2;

/** A MySQL dump gives the bytes themselves. A session's first byte is no character of hexadecimal text. */
function cachedBytes(row: Row, cell: number): Buffer | null | undefined {
  const raw = cellBytes(row, cell);
  return raw?.[0] === coreFormat ? Buffer.from(raw) : binaryCell(row, cell);
}

/** The distributed cache of ASP.NET Core, under any name. It may hold other things than sessions. */
export function coreCacheTable(writer: SessionWriter): WantedTable {
  const columns = cacheColumns;
  const at = positionsOf(columns);
  return {
    name: 'SessionCache',
    anyName: true,
    isStore: true,
    columns,
    order: columns,
    required: columns.slice(0, 4),
    appearance: appearanceOf(
      columns,
      { Value: binary, ExpiresAtTime: time, SlidingExpirationInSeconds: number },
      {
        isTypical: (cells) => guid.test(cells[0] ?? '') && binary.test(cells[1] ?? ''),
      },
    ),
    take(row) {
      const [id, stored, expires] = [
        textOf(row, at.Id),
        cachedBytes(row, at.Value),
        instantOf(textOf(row, at.ExpiresAtTime)),
      ];
      const timeout = integerCell(row, at.SlidingExpirationInSeconds);
      if (stored === undefined && !guid.test(id)) return null;
      if (!stored) return 'Value';
      if (Number.isNaN(expires)) return 'ExpiresAtTime';
      if (Number.isNaN(timeout)) return 'SlidingExpirationInSeconds';
      const { items, damage, id: begun } = readCoreBlob(stored);
      if (damage && (begun === null || !guid.test(id))) return null;
      const session = Object.assign(writer.begin('rdb', 'core', id, ''), {
        expires,
        timeout,
        damage,
        storedSize: stored.length,
        size: stored.length,
      });
      for (const item of items) writer.addItem(session, item, 'untyped');
      writer.end(session);
      return undefined;
    },
  };
}
