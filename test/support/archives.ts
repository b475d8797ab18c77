import { buffer } from 'node:stream/consumers';
import { crc32, deflateRawSync } from 'node:zlib';
import { pack } from 'tar-stream';

function fields(...sized) {
  return Buffer.concat(
    sized.map(([size, value]) => {
      const bytes = Buffer.alloc(size);
      bytes.writeUIntLE(value, 0, size);
      return bytes;
    }),
  );
}

/** A zip of `[name, content, { flags, method, size, checksum }]`. A name may be bytes in any encoding. */
export function zipOf(members) {
  const [bodies, listing] = [[], []];
  let offset = 0;
  for (const [path, text, told = {}] of members) {
    const [name, content] = [Buffer.from(path), Buffer.from(text)];
    const { flags = 0, method = 8, size = content.length, checksum = crc32(content) } = told;
    const packed = method === 0 ? content : deflateRawSync(content);
    const common = fields(
      [2, 20],
      [2, flags],
      [2, method],
      [4, 0],
      [4, checksum],
      [4, packed.length],
      [4, size],
      [2, name.length],
      [2, 0],
    );
    const body = Buffer.concat([Buffer.from('PK\x03\x04'), common, name, packed]);
    listing.push(Buffer.from('PK\x01\x02\x14\0'), common, Buffer.alloc(10), fields([4, offset]), name);
    bodies.push(body);
    offset += body.length;
  }
  const directory = Buffer.concat(listing);
  const end = fields(
    [4, 0],
    [2, members.length],
    [2, members.length],
    [4, directory.length],
    [4, offset],
    [2, 0],
  );
  return Buffer.concat([...bodies, directory, Buffer.from('PK\x05\x06'), end]);
}

/** A tar of `[name, content, header]`. */
export function tarOf(members) {
  const archive = pack();
  for (const [name, content, header] of members) archive.entry({ name, ...header }, content);
  archive.finalize();
  return buffer(archive);
}
