import { remembered } from '../remembered.ts';

export type Properties = Partial<Record<string, unknown>>;

/** A new string must be looked up before it can name a property, and a site repeats its names for each column. */
const lowerCase = remembered((name) => name.toLowerCase());

/** A JSON object with its property names in lower case, since Json.NET ignores their case. Else empty. */
export function propertiesOf(value: unknown): Properties {
  if (typeof value !== 'object' || value === null) return {};
  const properties: Properties = {};
  for (const name of Object.keys(value)) {
    const lower = lowerCase(name);
    if (lower !== '__proto__') properties[lower] = (value as Properties)[name];
  }
  return properties;
}

export function parseProperties(
  text: string,
  parse: (text: string) => unknown = JSON.parse,
): Properties | undefined {
  try {
    return propertiesOf(parse(text));
  } catch {
    return undefined;
  }
}
