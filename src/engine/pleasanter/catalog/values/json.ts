import { isCalendarTime } from '../../../model/wall-time.ts';

export type JsonObject = Record<string, unknown>;

/** `undefined` for a text that is not JSON. */
export function parseJson(text: string): unknown {
  // Callers give the empty text for a value that is not there, and a throw costs more than a request's replay.
  if (text === '') return undefined;
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

export const isObject = (value: unknown): value is JsonObject =>
  typeof value === 'object' && value !== null && !Array.isArray(value);

export function parseObject(text: string): JsonObject | undefined {
  const value = parseJson(text);
  return isObject(value) ? value : undefined;
}

export const isString = (value: unknown): value is string => typeof value === 'string';

export const isStrings = (value: unknown): value is string[] => Array.isArray(value) && value.every(isString);

export const isId = (value: unknown): value is number =>
  typeof value === 'number' && Number.isSafeInteger(value) && value >= 0;

/** Decimal digits as Pleasanter writes an id; null for any other text. */
export function idIn(text: string): number | null {
  return /^(?:0|[1-9]\d{0,15})$/.test(text) && isId(Number(text)) ? Number(text) : null;
}

const isoForm = /^(\d{4}-\d\d-\d\dT\d\d:\d\d:\d\d)(?:\.(\d{1,7}))?(Z|[+-]\d\d:\d\d)?$/;

/** Unix milliseconds of a .NET ISO 8601 time. One without a zone is counted as UTC. */
export function instantIn(value: unknown): number | null {
  const parts = isString(value) ? isoForm.exec(value) : null;
  if (!parts) return null;
  const [, wall = '', fraction = '', zone = 'Z'] = parts;
  const time = Date.parse(`${wall}.${fraction.padEnd(3, '0').slice(0, 3)}${zone}`);
  // Date.parse carries 30 February over into March.
  return isCalendarTime(time) && new Date(`${wall}Z`).toISOString().startsWith(wall) ? time : null;
}
