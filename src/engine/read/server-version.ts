import type { SourceFacts } from '../model/records.ts';

/** Keeps the number alone, and MariaDB's name: the rest is free text from the file, and must not be shown. */
export function serverVersionIn(text: string): Partial<SourceFacts> {
  const serverVersion = /^\d{1,3}(?:\.\d{1,3}){0,2}(?:-MariaDB)?/.exec(text)?.[0];
  return serverVersion ? { serverVersion } : {};
}
