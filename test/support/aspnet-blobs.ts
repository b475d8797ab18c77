import { fileOf } from './dumps.ts';

// Writes session blobs and BinaryFormatter streams by hand, for what the samples lack.

export const join = (...parts) =>
  Buffer.concat(parts.flat(Infinity).map((part) => (typeof part === 'number' ? Buffer.of(part) : part)));

export function int(value) {
  const bytes = Buffer.alloc(4);
  bytes.writeInt32LE(value);
  return bytes;
}

const count = (value) => (value < 128 ? [value] : [128 | (value % 128), ...count(value >> 7)]);
export const str = (text) => join(count(Buffer.byteLength(text)), Buffer.from(text));

const stream = (...records) => join(0, int(1), int(-1), int(1), int(0), records, 11);
export const object = (...records) => join(20, stream(...records));
export const string = (id, text) => join(6, int(id), str(text));
export const reference = (id) => join(9, int(id));
export const array = (id, elements) => join(16, int(id), int(elements.length), elements);

/** A class whose members are all declared as objects. */
export function instance(id, type, members) {
  const names = Object.keys(members);
  return join(
    4,
    int(id),
    str(type),
    int(names.length),
    names.map(str),
    names.map(() => 2),
    Object.values(members),
  );
}

export function blob(items) {
  const [names, values] = [Object.keys(items), Object.values(items)];
  if (names.length === 0) return join(int(20), 0, 0, 255);
  let end = 0;
  return join(
    int(20),
    1,
    0,
    int(names.length),
    int(-1),
    names.map(str),
    values.map(({ length }) => int((end += length))),
    values,
    255,
  );
}

export const idOf = (number) => number.toString(6).padStart(24, 'a');
export const hex = (bytes) => `0x${bytes.toString('hex').toUpperCase()}`;

/** An export of ASPStateTempSessions, last accessed at 03:00 unless a row says otherwise. */
export function sessionsCsv(rows, name = 'ASPStateTempSessions.csv') {
  const lines = rows.map((row, index) => {
    const {
      id = idOf(index),
      app = '0000abcd',
      expires = '03:20',
      timeout = 20,
      locked,
      items = {},
      cell = hex(blob(items)),
    } = row;
    const [created, expiry, lock] = ['01:00', expires, locked ?? '01:00'].map(
      (time) => `2026-09-15 ${time}:00.000`,
    );
    return [id + app, created, expiry, lock, lock, 1, timeout, locked ? 1 : 0, 'NULL', cell, 0].join();
  });
  const header =
    'SessionId,Created,Expires,LockDate,LockDateLocal,LockCookie,Timeout,Locked,SessionItemShort,SessionItemLong,Flags';
  return fileOf(name, [header, ...lines, ''].join('\r\n'));
}
