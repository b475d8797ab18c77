import { laidOut, u16, u32, u64, wide } from './tables.ts';

const MARK = 1024;
const CHUNK = 1 << 16;

const padded = (bytes, unit) => Buffer.concat([bytes], Math.ceil(bytes.length / unit) * unit);

function sealed(bytes, headerLength) {
  let sum = 0;
  for (let at = 0; at < headerLength - 2; at += 2) sum ^= bytes.readUInt16LE(at);
  bytes.writeUInt16LE(sum, headerLength - 2);
  return bytes;
}

const stream = (name, data) =>
  padded(Buffer.concat([sealed(laidOut(22, { 0: name, 8: u64(data.length) }), 22), data]), 4);

function block(name, fields = {}, ...streams) {
  const bytes = Buffer.concat([sealed(laidOut(100, { 0: name, 8: u16(100), ...fields }), 52), ...streams]);
  return Buffer.concat([bytes, stream('SPAD', Buffer.alloc(-(bytes.length + 22) & 1023))]);
}

const fileMark = sealed(laidOut(MARK, { 0: 'SFMB' }), 52);

/** 2026-10-07 09:30:15, nine hours east of UTC. */
const stamp = Buffer.alloc(5);
stamp.writeUIntBE(((((2026 * 16 + 10) * 32 + 7) * 32 + 9) * 64 + 30) * 64 + 15, 0, 5);

/** A backup's parts between its file marks. A set is `{name, extents, differential}`; each of `extents` is an MSDA. */
function sections(sets, stripes) {
  const tape = block(
    'TAPE',
    { 64: u16(MARK / 512) },
    stream('RAID', laidOut(32, { 20: u16(stripes), 24: [1] })),
  );
  const bodies = sets.flatMap(({ name = 'Implem.Pleasanter', extents, differential }) => {
    const info = laidOut(400, { 0: 'SCIN', 104: u16(2 * name.length), 106: u16(120), 120: wide(name) });
    const body = [
      block('SSET', { 52: u32(differential ? 8 : 4), 88: stamp, 95: [36] }),
      block('MSCI', {}, stream('MQCI', info)),
      ...extents.map((pages) => block('MSDA', {}, stream('MQDA', Buffer.concat([u16(0), pages])))),
      block('MSLS'),
    ];
    return [Buffer.concat(body), block('ESET')];
  });
  return [tape, ...bodies];
}

export const plainBackup = (sets, { stripes = 1 } = {}) =>
  Buffer.concat(sections(sets, stripes).flatMap((section) => [section, fileMark]));

/** Every symbol has nine bits, and a run of one byte is a match at distance 1. */
function xpress(bytes) {
  const words = [];
  let [bits, count] = [0, 0];
  for (let at = 0; at < bytes.length;) {
    let run = 0;
    while (at > 0 && run < 17 && bytes[at + run] === bytes[at - 1]) run++;
    bits = (bits << 9) | (run >= 3 ? 256 + run - 3 : bytes[at]);
    at += run >= 3 ? run : 1;
    if ((count += 9) >= 16) words.push(bits >>> (count -= 16));
  }
  words.push(bits << (16 - count));
  return Buffer.concat([Buffer.alloc(256, 0x99), Buffer.from(Uint16Array.from(words).buffer)]);
}

export function compressedBackup(sets, { flags = 3, pack = xpress } = {}) {
  const parts = [laidOut(480, { 0: 'MSSQLBAK', 8: u32(2), 12: u32(flags) })];
  let length = 480;
  const add = (bytes) => {
    parts.push(bytes);
    length += bytes.length;
  };
  for (const section of sections(sets, 1)) {
    for (let at = 0; at < section.length; at += CHUNK) {
      const content = section.subarray(at, at + CHUNK);
      const packed = pack(content);
      const [kind, payload] = packed.length < content.length ? [0x21, packed] : [0x23, content];
      add(laidOut(28, { 0: [kind, content.length / 512], 2: u16(payload.length) }));
      add(payload);
    }
    add(Buffer.alloc(-length & (MARK - 1)));
    add(fileMark);
  }
  return Buffer.concat(parts);
}
