import type { Message } from './message.ts';
import type { Plain, Tagged } from './tagged.ts';

/** From strongest to weakest. */
export type Origin = 'given' | 'file' | 'inferred' | 'default';

export type SettingValue = string | number | boolean | null | string[];

export interface Setting<Value = SettingValue> {
  value: Value;
  origin: Origin;
  /** What an inferred value was inferred from. */
  basis?: Message;
  /** Set where the value, though not a default, may well be wrong. */
  doubtful?: boolean;
  /** Set where its basis should be known before any finding is read. */
  pressing?: boolean;
}

export type Settings = Record<string, Setting>;

/** A setting as the user sees and corrects it. */
export interface SettingView {
  name: Plain;
  label: Message;
  value: Tagged | Tagged[] | number | boolean | null;
  /** The value in words, such as "Redis" for `true`. */
  display: Message;
  origin: Origin;
  basis: Message | null;
  /** Whether most verdicts rest on it, so that the header shows it. */
  headline: boolean;
  /** The values to choose from; empty where the value is typed. */
  options: { value: Plain; label: Message }[];
  /** What to type, by example. */
  example: Plain;
}

/** A whole number as people type one: in either width, and with or without commas between thousands. */
export function typedNumber(text: string): number | undefined {
  const narrow = text.normalize('NFKC').trim();
  return /^-?(?:\d{1,10}|\d{1,3}(?:,\d{3}){1,3})$/.test(narrow)
    ? Number(narrow.replaceAll(',', ''))
    : undefined;
}

/** Whether a conclusion that rests on this setting must say so. */
export const isAssumed = (setting: Setting | undefined): boolean =>
  setting?.origin === 'default' || setting?.doubtful === true;
