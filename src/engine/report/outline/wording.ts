import { IntlMessageFormat } from 'intl-messageformat';
import { common } from '../../../../resources/texts/common.ts';
import { bytes, type Language, type Text } from '../../model/message.ts';
import { wordQuantity } from '../quantities.ts';
import type { Block, Cell, Column, Fact, Table } from './blocks.ts';

/** A string is already worded. */
type Label = Text | string;
type Value = Cell | number | null;
type Facts = [label: Label, value: string | string[] | null | undefined][];
type Member<Row> = { [Name in keyof Row & string]: Row[Name] extends Value ? Name : never }[keyof Row &
  string];

/** A column of a table: its title, the member of a row that it shows or a function of the row, and its kind. */
export type Field<Row> = [
  title: Label,
  cell: Member<Row> | ((row: Row, index: number) => Value),
  kind?: Column['kind'],
];

const cellOf = (value: Value): Cell =>
  typeof value === 'number' ? value.toLocaleString('en') : (value ?? '');

/** A stored time, to the second. */
export const timeText = (iso: string | null): string => iso?.slice(0, 19).replace('T', ' ') ?? '';

/** Puts into one language the labels around results that have been disclosed, and so masks nothing itself. */
export function wordingIn(language: Language) {
  const formats = new Map<string, IntlMessageFormat>();

  function t(label: Label, params?: object): string {
    if (typeof label === 'string') return label;
    const pattern = label[language];
    const format =
      formats.get(pattern) ?? new IntlMessageFormat(pattern, language, undefined, { ignoreTag: true });
    formats.set(pattern, format);
    return String(format.format<string>(params as Record<string, string | number> | undefined));
  }

  /** Those that have a value. */
  const given = (facts: Facts): Fact[] =>
    facts.flatMap(([label, value]): Fact[] => (value?.length ? [[t(label), value]] : []));

  function table<Row>(rows: readonly Row[], all: (Field<NoInfer<Row>> | false)[], title?: Label): Table {
    const fields = all.filter((field) => field !== false);
    return {
      kind: 'table',
      title: title && t(title),
      columns: fields.map(([label, , kind]) => ({ title: t(label), kind })),
      rows: rows.map((row, index) =>
        fields.map(([, cell]) =>
          cellOf(typeof cell === 'function' ? cell(row, index) : (row[cell] as Value)),
        ),
      ),
    };
  }

  return Object.assign(t, {
    given,
    table,
    facts: (facts: Facts): Block => ({ kind: 'facts', facts: given(facts) }),
    list: (items: string[]) => items.join(language === 'ja' ? '、' : ', '),
    size: (amount: number) => wordQuantity(bytes(amount), language),
    /** The line that ends a list which was cut short, or none if nothing was left out. */
    more: (count: number) => (count > 0 ? [t(common.more, { count })] : []),
  });
}

export type Wording = ReturnType<typeof wordingIn>;
