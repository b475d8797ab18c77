import { readTables } from './data-table.ts';
import { dateText, decimalText, guidText, kindedDateText, timeSpanText } from './primitives.ts';
import { limits, scalar, type Value } from './value.ts';

type Instance = Extract<Value, { form: 'object' }>;

/** A member of a base class is stored as `Base+name`. */
function member({ members }: Instance, name: string): Value | undefined {
  for (const [each, value] of members) {
    if (each === name || (each[each.length - name.length - 1] === '+' && each.endsWith(name))) return value;
  }
  return undefined;
}

function text(instance: Instance, name: string): string | undefined {
  const value = member(instance, name);
  return value?.form === 'scalar' && value.scalar !== null ? String(value.scalar) : undefined;
}

function integer(instance: Instance, name: string): bigint | undefined {
  const digits = text(instance, name);
  return digits !== undefined && /^-?\d{1,20}$/.test(digits) ? BigInt(digits) : undefined;
}

/** `most` bounds the work on an array of bytes, each of which becomes a value. */
function items(instance: Instance, name: string, most = 0): Value[] | undefined {
  const value = member(instance, name);
  if (value?.form !== 'bytes') return value?.form === 'array' ? value.items : undefined;
  const first = value.end - value.bytes.length;
  return Array.from(value.bytes.subarray(0, Math.min(most, limits.values)), (byte, at) =>
    scalar('System.Byte', byte, { start: first + at, end: first + at + 1 }),
  );
}

const guidFields = Array.from(
  'abcdefghijk',
  (letter, index) => [`_${letter}`, [4, 2, 2][index] ?? 1] as const,
);

function guid(instance: Instance): string | undefined {
  const bytes = Buffer.allocUnsafe(16);
  let at = 0;
  for (const [name, width] of guidFields) {
    const part = member(instance, name);
    if (part?.form !== 'scalar' || typeof part.scalar !== 'number') return undefined;
    for (let shift = 0; shift < 8 * width; shift += 8) bytes[at++] = part.scalar >> shift;
  }
  return guidText(bytes);
}

/** The structs that BinaryFormatter writes by their fields when they are the root. */
function boxed(instance: Instance): Value | undefined {
  const { type } = instance;
  const as = (value: string | undefined) => (value === undefined ? undefined : scalar(type, value, instance));
  const from = (name: string, spell: (value: bigint) => string) => {
    const value = integer(instance, name);
    return value === undefined ? undefined : spell(value);
  };
  if (type === 'System.Guid') return as(guid(instance));
  if (type === 'System.TimeSpan') return as(from('_ticks', timeSpanText));
  if (type === 'System.DateTime') return as(from('dateData', kindedDateText) ?? from('ticks', dateText));
  if (type === 'System.IntPtr' || type === 'System.UIntPtr') return as(text(instance, 'value'));
  if (type === 'System.Decimal') {
    const [low = 0, middle = 0, high = 0, flags = 0] = ['lo', 'mid', 'hi', 'flags'].map((name) =>
      Number(integer(instance, name) ?? 0n),
    );
    return as(decimalText(low, middle, high, flags));
  }
  if (type === 'Microsoft.Web.Redis.RedisNull') return scalar(null, null, instance);
  const inner = member(instance, 'm_value');
  return inner?.form === 'scalar' && inner.type === type ? scalar(type, inner.scalar, instance) : undefined;
}

function pairsOf(instance: Instance): [Value, Value][] | undefined {
  const [keys, values] = [items(instance, 'Keys'), items(instance, 'Values')];
  if (keys && values && member(instance, 'LoadFactor'))
    return keys.map((key, index) => [key, values[index] ?? key]);
  if (!member(instance, 'HashSize') || !member(instance, 'Comparer') || member(instance, 'LoadFactor'))
    return undefined;
  return (items(instance, 'KeyValuePairs') ?? []).flatMap((pair): [Value, Value][] => {
    const [key, value] = pair.form === 'object' ? [member(pair, 'key'), member(pair, 'value')] : [];
    return key && value ? [[key, value]] : [];
  });
}

function collection(instance: Instance): Value | undefined {
  const { type, start, end } = instance;
  const place = { type, start, end };
  if (/^System\.Collections\.(?:Generic\.List`1\[.*\]|ArrayList)$/.test(type ?? '')) {
    const size = Number(integer(instance, '_size') ?? NaN);
    const all = items(instance, '_items', size);
    return all && size >= 0 && size <= all.length
      ? { ...place, form: 'array', items: all.slice(0, size) }
      : undefined;
  }
  if (/^System\.Collections\.(?:Generic\.Dictionary`2\[.*\]|Hashtable)$/.test(type ?? '')) {
    const entries = pairsOf(instance);
    return entries && { ...place, form: 'map', entries };
  }
  const [schema, rows] = [member(instance, 'XmlSchema'), member(instance, 'XmlDiffGram')];
  const tables =
    schema && rows && readTables(text(instance, 'XmlSchema') ?? '', text(instance, 'XmlDiffGram') ?? '');
  if (!tables?.[0] || !schema || !rows) return undefined;
  const span = { start: Math.min(start, schema.start), end: Math.max(end, rows.end) };
  const isSet = member(instance, 'DataSet.RemotingVersion') !== undefined || tables.length > 1;
  if (!isSet) return { type, ...span, form: 'table', ...tables[0] };
  const members = tables.map((table): [string, Value] => [
    table.name,
    { type: 'System.Data.DataTable', ...span, form: 'table', ...table },
  ]);
  return { type, ...span, form: 'object', members };
}

/** A value as people think of it: a list as its items, a Guid as its text, a DataTable as its rows. */
export function readable(value: Value): Value {
  if (value.form !== 'object') return value;
  return (value.shaped ??= boxed(value) ?? collection(value) ?? value);
}
