import { day, hour, minute, second } from '../../../model/wall-time.ts';
import type { AppSettings } from './app-settings.ts';

/** A TimeSpan is its milliseconds, an enum member its name, and undefined a value that cannot be told. */
export type Value = number | string | boolean | null | undefined | { section: string };

const units: Partial<Record<string, number>> = {
  FromMilliseconds: 1,
  FromSeconds: second,
  FromMinutes: minute,
  FromHours: hour,
  FromDays: day,
};

export const numberOf = (value: Value): number | undefined =>
  typeof value === 'number'
    ? value
    : typeof value === 'string' && /^-?\d+(?:\.\d+)?$/.test(value)
      ? Number(value)
      : undefined;

export const flagOf = (value: Value): boolean | undefined =>
  typeof value === 'boolean'
    ? value
    : typeof value === 'string' && /^(?:true|false)$/i.test(value)
      ? /^t/i.test(value)
      : undefined;

/** Text is read as TimeSpan.Parse does, where a bare number counts days. */
export function spanOf(value: Value): number | undefined {
  if (typeof value !== 'string') return numberOf(value);
  if (/^\d+$/.test(value)) return Number(value) * day;
  const [, days = '0', hours, minutes, seconds = '0'] =
    /^(?:(\d+)[.:](?=\d+:\d+:)|(?=\d+:))(\d+):(\d+)(?::([\d.]+))?$/.exec(value) ?? [];
  return hours === undefined ? undefined : spanFrom([days, hours, minutes, seconds]);
}

/** The arguments of `new TimeSpan(…)`. */
export function spanFrom(values: Value[]): number | undefined {
  const scale = [
    [hour, minute, second],
    [day, hour, minute, second],
    [day, hour, minute, second, 1],
  ][values.length - 3];
  const total = scale?.reduce((sum, unit, index) => sum + unit * (numberOf(values[index]) ?? NaN), 0);
  return Number.isNaN(total) ? undefined : total;
}

/** What a method of the framework returns. `target` is what it is called on. */
export function called(name: string, target: Value, values: Value[], settings: AppSettings): Value {
  const [first, fallback] = values;
  const [unit, amount] = [units[name], numberOf(first)];
  if (unit) return amount === undefined || values.length > 1 ? undefined : unit * amount;
  const environment =
    /^Is(Development|Staging|Production)$/.exec(name)?.[1] ?? (name === 'IsEnvironment' && first);
  if (typeof environment === 'string')
    return environment.toLowerCase() === settings.environment.toLowerCase();
  if (/^(?:Parse|To(?:Int\d+|Double|Boolean))$/.test(name)) return first;
  if (typeof target !== 'object' || target === null) return undefined;
  if (name === 'Get') return target;
  if (typeof first !== 'string') return undefined;
  const section = `${target.section}:${first}`;
  if (/^Get(?:Required)?Section$/.test(name)) return { section };
  const value = name === 'GetValue' ? settings.get(section) : undefined;
  return value === null && values.length > 1 ? fallback : value;
}
