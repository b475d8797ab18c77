import type { RecordSink } from '../../model/records.ts';
import type { ByteWindow, Parser } from '../bytes/window.ts';
import type { Format, ReadContext } from '../format.ts';
import { serverVersionIn } from '../server-version.ts';
import { unsupported } from '../unsupported.ts';
import { Crc64 } from './crc64.ts';
import { loadLayout, skipLayout, type Layout } from './layout.ts';
import { notes, valueTypes, type Templates } from './types.ts';
import { MAX_HEAD_BYTES, Values } from './values.ts';

type KeySink = Omit<RecordSink, 'shapes' | 'notice'>;
type KeyContext = Pick<ReadContext, 'encoding'> & { sink: KeySink };

export const redisRdb = {
  name: 'redis-rdb',
  kind: 'binary',
  signature: /^(REDIS\d{4}|VALKEY\d{3})/,
  read,
} satisfies Format;

const opcodes = {
  template: 242,
  aux: 250,
  expiryMilliseconds: 252,
  expirySeconds: 253,
  database: 254,
  end: 255,
};
const FIRST_VERSION_WITH_CHECKSUM = 5;
const KEY: Layout = ['string'];

function* read(window: ByteWindow, { sink }: KeyContext): Parser<void> {
  const crc = new Crc64();
  window.onRelease = (used) => {
    crc.update(used);
  };
  const magic = (yield* window.take(9)).toString('latin1');
  yield* readRecords(new Values(window), magic.startsWith('VALKEY') ? 'valkey' : 'redis', sink);
  window.release();

  if (Number(magic.slice(-3)) >= FIRST_VERSION_WITH_CHECKSUM) {
    const computed = crc.value;
    const stored = (yield* window.take(8)).readBigUInt64LE();
    // Redis stores 0 when checksums are switched off.
    if (stored !== 0n && stored !== computed) throw window.damaged();
  }
}

function* readRecords(values: Values, flavour: 'redis' | 'valkey', sink: KeySink): Parser<void> {
  const { window } = values;
  const templates: Templates = new Map();
  let database = 0;
  let expiresAt: number | null = null;
  for (;;) {
    window.recycle();
    if (window.left <= MAX_HEAD_BYTES) yield* window.fill(MAX_HEAD_BYTES + 1);
    const code = values.byte();
    const valueType = valueTypes[flavour][code];
    if (valueType) {
      yield* loadLayout(values, KEY);
      const target = sink.redisKey({ database, name: values.string(), type: valueType.type, expiresAt });
      expiresAt = null;
      if (window.left < MAX_HEAD_BYTES) yield* window.fill(MAX_HEAD_BYTES);
      const layout =
        typeof valueType.layout === 'function' ? valueType.layout(values, templates) : valueType.layout;
      if (valueType.decode && target && (valueType.type === 'hash' ? 'field' : 'value') in target) {
        yield* loadLayout(values, layout);
        valueType.decode(values, target, templates);
      } else {
        yield* skipLayout(values, layout);
      }
    } else if (code === opcodes.expiryMilliseconds) {
      expiresAt = values.milliseconds();
    } else if (code === opcodes.expirySeconds) {
      expiresAt = values.uint32('LE') * 1000;
    } else if (code === opcodes.database) {
      database = values.length();
    } else if (code === opcodes.aux) {
      yield* readAux(values, sink);
    } else if (code === opcodes.template && flavour === 'redis') {
      yield* readTemplate(values, templates);
    } else if (code === opcodes.end) {
      return;
    } else {
      const note = notes[flavour][code];
      if (!note) throw unsupported('redisRecord', 'ownServer').at(window.locate());
      yield* skipLayout(values, note);
    }
  }
}

function* readAux(values: Values, sink: KeySink): Parser<void> {
  yield* loadLayout(values, ['string', 'string']);
  const name = values.string().toString('latin1', 0, 32);
  const value = values.string().toString('latin1', 0, 32);
  if (name === 'ctime' && /^\d{1,11}$/.test(value)) {
    sink.describe({ capturedAt: { clock: 'utc', time: Number(value) * 1000 } });
  }
  if (name === 'redis-ver' || name === 'valkey-ver') sink.describe(serverVersionIn(value));
}

function* readTemplate(values: Values, templates: Templates): Parser<void> {
  yield* loadLayout(values, ['length', ['string']]);
  const id = values.length();
  templates.set(
    id,
    Array.from({ length: values.length() }, () => Buffer.from(values.string())),
  );
}
