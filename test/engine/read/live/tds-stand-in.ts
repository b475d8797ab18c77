import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { createServer } from 'node:net';
import { Duplex } from 'node:stream';
import { TLSSocket } from 'node:tls';

// Speaks enough of SQL Server's wire protocol for the real driver to log in and get rows. It runs no SQL.

const packetType = { batch: 1, call: 3, answer: 4, login: 16, prelogin: 18 };
const word = (value) => Buffer.from(Uint16Array.of(value).buffer);
const bytes = (...parts) => Buffer.concat(parts.map((part) => Buffer.from(part)));
const token = (type, body) => bytes([type], word(body.length), body);
const done = (status = 0) => bytes([0xfd], word(status), Buffer.alloc(10));

const types = {
  string: {
    info: bytes([0xe7], word(8000), [9, 4, 0xd0, 0, 0x34]),
    cell: (text) =>
      text === null ? word(0xffff) : bytes(word(2 * text.length), Buffer.from(text, 'utf16le')),
  },
  number: {
    info: [0x26, 4],
    cell: (value) => (value === null ? [0] : bytes([4], Int32Array.of(value).buffer)),
  },
  boolean: { info: [0x68, 1], cell: (value) => (value === null ? [0] : [1, Number(value)]) },
};

function resultOf(rows) {
  if (rows.length === 0) return done();
  const columns = rows[0].map((_, at) => types[typeof (rows.find((row) => row[at] !== null)?.[at] ?? '')]);
  return bytes(
    [0x81],
    word(columns.length),
    ...columns.map(({ info }) => bytes(Buffer.alloc(4), word(1), info, [0])),
    ...rows.map((row) => bytes([0xd1], ...row.map((cell, at) => columns[at].cell(cell)))),
    done(),
  );
}

const errorOf = (number) =>
  bytes(token(0xaa, bytes(Int32Array.of(number).buffer, [1, 14], Buffer.alloc(8))), done(2));

function send(stream, type, body) {
  for (let at = 0; at < body.length; at += 4000) {
    const part = body.subarray(at, at + 4000);
    const status = Number(at + 4000 >= body.length);
    stream.write(bytes([type, status], word(part.length + 8).reverse(), [0, 0, 1, 0], part));
  }
}

/** Gives the function that takes a stream's data, and joins its packets into messages. */
function messageReader(take) {
  let [received, message] = [Buffer.alloc(0), Buffer.alloc(0)];
  return (data) => {
    received = bytes(received, data);
    while (received.length >= 8 && received.length >= received.readUInt16BE(2)) {
      const [type, isLast] = [received[0], received[1] & 1];
      message = bytes(message, received.subarray(8, received.readUInt16BE(2)));
      received = received.subarray(received.readUInt16BE(2));
      if (!isLast) continue;
      take(type, message);
      message = Buffer.alloc(0);
    }
  };
}

/** TLS as TDS has it: the handshake travels in pre-login packets, and all that follows it travels bare. */
function secured(socket, { ca, key }) {
  const applicationData = 23;
  let isShaking = true;
  const wire = new Duplex({
    read() {},
    write(data, _encoding, done) {
      if (isShaking) send(socket, packetType.prelogin, data);
      else socket.write(data);
      done();
    },
  });
  const unwrap = messageReader((_type, body) => wire.push(body));
  socket.removeAllListeners('data').on('data', (data) => {
    isShaking &&= data[0] !== applicationData;
    if (isShaking) unwrap(data);
    else wire.push(data);
  });
  return new TLSSocket(wire, { isServer: true, cert: readFileSync(ca), key: readFileSync(key) });
}

/**
 * `answer(sql)` gives rows, or an error's number; for the login, `sql` is empty. With a `certificate` it insists on
 * TLS, and without one it has none.
 */
export async function startTdsStandIn(answer, certificate) {
  const statements = [];
  function reply(type, body) {
    if (type === packetType.prelogin)
      return bytes([0, 0, 11, 0, 6, 1, 0, 17, 0, 1, 0xff, 16, 0, 0, 0, 0, 0, certificate ? 3 : 2]);
    if (type === packetType.login) {
      const refusal = answer('');
      if (typeof refusal === 'number') return errorOf(refusal);
      return bytes(token(0xad, bytes([1, 0x74, 0, 0, 4, 0, 16, 0, 0, 0])), done());
    }
    const text = body.subarray(body.readUInt32LE());
    const from = type === packetType.batch ? 0 : text.indexOf(Buffer.from('SELECT', 'utf16le'));
    const [sql] = /^[ -~\n]*/.exec(text.toString('utf16le', Math.max(from, 0)));
    statements.push(sql);
    const result = answer(sql);
    return typeof result === 'number' ? errorOf(result) : resultOf(result);
  }

  function serve(stream) {
    const take = (type, message) => {
      send(stream, packetType.answer, reply(type, message));
      if (certificate && type === packetType.prelogin) serve(secured(stream, certificate));
    };
    stream.on('error', () => undefined).on('data', messageReader(take));
  }

  const server = createServer(serve).listen(0, '127.0.0.1');
  await once(server, 'listening');
  return { port: server.address().port, statements, stop: () => void server.close() };
}
