import type { RedisKey, RedisSink } from '../../model/records.ts';
import type { Layout } from './layout.ts';
import { listpack, ziplist, zipmap, type Unpack } from './packed.ts';
import type { Values } from './values.ts';

/** The field names that Redis stores once for many hashes, by id. */
export type Templates = Map<number, Buffer[]>;

type Decode = (values: Values, sink: RedisSink, templates: Templates) => void;

export interface ValueType {
  type: RedisKey['type'];
  /** A function may read the value's first number, to learn the layout of the rest. */
  layout: Layout | ((values: Values, templates: Templates) => Layout);
  decode?: Decode;
}

const lengths = (count: number): Layout => Array<'length'>(count).fill('length');
const skipped = (type: RedisKey['type'], ...layout: Layout): ValueType => ({ type, layout });
const hash = (layout: ValueType['layout'], decode: Decode): ValueType => ({ type: 'hash', layout, decode });

function stream(version: 1 | 2 | 3 | 4): ValueType {
  const consumer: Layout = ['string', version >= 3 ? 16 : 8, [16]];
  const group: Layout = ['string', ...lengths(version >= 2 ? 3 : 2), [24, 'length'], consumer];
  const producers: Layout = [...lengths(2), ['string', ['string', ...lengths(2)]], ...lengths(2)];
  return skipped(
    'stream',
    ['string', 'string'],
    ...lengths(version >= 2 ? 8 : 3),
    group,
    ...(version >= 4 ? producers : []),
  );
}

const fields: Decode = (values, sink) => {
  for (let left = values.length(); left > 0; left--) sink.field?.(values.string(), values.string(), null);
};

/** Each field's expiry is stored as its distance from `base`; 0 is none. */
function expiringFields(values: Values, sink: RedisSink, base: number): void {
  for (let left = values.length(); left > 0; left--) {
    const distance = values.length();
    sink.field?.(values.string(), values.string(), distance === 0 ? null : base + distance);
  }
}

const valkeyFields: Decode = (values, sink) => {
  for (let left = values.length(); left > 0; left--) {
    const [name, value, expiry] = [values.string(), values.string(), values.milliseconds()];
    sink.field?.(name, value, expiry < 0 ? null : expiry);
  }
};

/** With a stride of 3, an expiry follows each field and value. */
function packedFields(unpack: Unpack, stride: 2 | 3, leadingBytes = 0): Decode {
  return (values, sink) => {
    values.advance(leadingBytes);
    const items = unpack(values.within(values.string()));
    if (items.length % stride !== 0) throw values.window.damaged();
    for (let at = 0; at < items.length; at += stride) {
      const name = items[at];
      const value = items[at + 1];
      if (name && value)
        sink.field?.(name, value, (stride === 3 && Number(items[at + 2]?.toString())) || null);
    }
  };
}

function template(values: Values, templates: Templates, id: number): Buffer[] {
  const names = templates.get(id);
  if (!names) throw values.window.damaged();
  return names;
}

const packedTemplateFields: Decode = (values, sink, templates) => {
  const [id, ...items] = listpack(values.within(values.string()));
  const names = template(values, templates, Number(id?.toString()));
  if (items.length !== names.length) throw values.window.damaged();
  names.forEach((name, at) => sink.field?.(name, items[at] ?? Buffer.alloc(0), null));
};

function templateLayout(values: Values, templates: Templates): Layout {
  const start = values.window.at;
  const names = template(values, templates, values.length());
  values.window.at = start;
  return ['length', ...names.map(() => 'string' as const)];
}

const templateFields: Decode = (values, sink, templates) => {
  for (const name of template(values, templates, values.length())) sink.field?.(name, values.string(), null);
};

const common: Record<number, ValueType> = {
  0: { type: 'string', layout: ['string'], decode: (values, sink) => sink.value?.(values.string()) },
  1: skipped('list', ['string']),
  2: skipped('set', ['string']),
  3: skipped('zset', ['string', 'score']),
  4: hash([['string', 'string']], fields),
  5: skipped('zset', ['string', 8]),
  7: skipped('module', 'length', 'module'),
  9: hash(['string'], packedFields(zipmap, 2)),
  10: skipped('list', 'string'),
  11: skipped('set', 'string'),
  12: skipped('zset', 'string'),
  13: hash(['string'], packedFields(ziplist, 2)),
  14: skipped('list', ['string']),
  15: stream(1),
  16: hash(['string'], packedFields(listpack, 2)),
  17: skipped('zset', 'string'),
  18: skipped('list', ['length', 'string']),
  19: stream(2),
  20: skipped('set', 'string'),
  21: stream(3),
};

/** From 22 on, Redis and Valkey number their types differently. */
export const valueTypes: Record<'redis' | 'valkey', Record<number, ValueType>> = {
  redis: {
    ...common,
    22: hash([['length', 'string', 'string']], (values, sink) => {
      expiringFields(values, sink, 0);
    }),
    23: hash(['string'], packedFields(listpack, 3)),
    24: hash([8, ['length', 'string', 'string']], (values, sink) => {
      expiringFields(values, sink, values.milliseconds() - 1);
    }),
    25: hash([8, 'string'], packedFields(listpack, 3, 8)),
    26: stream(4),
    30: hash(['string'], packedTemplateFields),
    32: hash(templateLayout, templateFields),
  },
  valkey: { ...common, 22: hash([['string', 'string', 8]], valkeyFields) },
};

const commonNotes: Record<number, Layout> = {
  107: ['length'], // Redis Enterprise
  121: ['length'], // Redis Enterprise
  244: lengths(3), // Slot sizes
  245: ['string'], // Function library
  247: ['length', 'module'], // Module data
  248: ['length'], // Idle time
  249: [1], // Access frequency
  251: lengths(2), // Table sizes
};

/** Records that say nothing about a key's value. */
export const notes: Record<'redis' | 'valkey', Record<number, Layout>> = {
  redis: { ...commonNotes, 243: [[4, 'module']] }, // Key metadata
  valkey: { ...commonNotes, 243: ['string', lengths(2)] }, // Slot import
};
