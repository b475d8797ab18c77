export type Scalar = string | number | boolean | null;

/** Where a record lies in its item's bytes. What it refers to lies elsewhere. */
export interface Span {
  start: number;
  end: number;
}

/** A decoded value: inert data, whatever type it names. The type has no assembly names, and is null for null. */
export type Value = Span & { type: string | null } & (
    | { form: 'scalar'; scalar: Scalar }
    | { form: 'bytes'; bytes: Buffer }
    | {
        form: 'object';
        members: [name: string, value: Value][];
        /** What `readable` made of it, once asked. */
        shaped?: Value;
      }
    | { form: 'array'; items: Value[]; lengths?: number[]; lowerBounds?: number[] }
    | { form: 'map'; entries: [key: Value, value: Value][] }
    | { form: 'table'; name: string; columns: [name: string, type: string][]; rows: Scalar[][] }
  );

export const scalar = (type: string | null, value: Scalar, { start, end }: Span): Value => ({
  form: 'scalar',
  type,
  scalar: value,
  start,
  end,
});

export const limits = {
  /** Of one session's blob, once inflated. */
  blobBytes: 64 << 20,
  /** In one item: records and array elements read, and values written out. A shared object counts each time. */
  values: 500_000,
  /** Records inside records, and objects that refer to objects. */
  depth: 200,
};
