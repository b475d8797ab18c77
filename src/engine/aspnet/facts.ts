import type { Entry } from '../model/entry.ts';
import type { DamageKind } from './blob/cursor.ts';
import type { Encoding } from './blob/item.ts';

/** What loading derives from an item, for rules to read in place of its value. */
export const marks = {
  /** Written by BinaryFormatter though it need not have been: anything but a primitive. */
  object: 1,
  static: 2,
  damaged: 4,
  /** Its name or contents look like a password, a token or a card number. */
  sensitive: 8,
  unnamed: 16,
  guessed: 32,
} as const;

export interface ItemDetails {
  /** An id in `asp_sessions`. */
  session: number;
  encoding: Encoding;
  /** Absent for a null value, and for a damaged one. */
  type?: string;
  damage?: DamageKind;
  damageAt?: number;
}

export const detailsOf = ({ details }: Entry): ItemDetails => details as unknown as ItemDetails;

export type Layout = 'sql-server' | 'provider-1' | 'provider-2to4' | 'provider-5' | 'core';

/** A name that holds several kinds is counted under the first of them. */
export const itemKinds = ['object-item', 'static-object', 'primitive-item', 'core-item'] as const;
export type ItemKind = (typeof itemKinds)[number];

export function itemKindOf(itemMarks: number, encoding: Encoding): ItemKind {
  if (itemMarks & marks.static) return 'static-object';
  if (encoding === 'untyped') return 'core-item';
  return itemMarks & marks.object ? 'object-item' : 'primitive-item';
}
