export type Properties = Partial<Record<string, unknown>>;

/** A JSON object with its property names in lower case, since Json.NET ignores their case. Else empty. */
export function propertiesOf(value: unknown): Properties {
  if (typeof value !== 'object' || value === null) return {};
  return Object.fromEntries(Object.entries(value).map(([name, item]) => [name.toLowerCase(), item]));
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
