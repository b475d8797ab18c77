import type { Input } from '../../read/index.ts';
import type { SourceRecord } from '../source.ts';

/** Code and styles have commas and words such as `id` and `value`, by which they might pass for a query's result. */
const ASSET = /\.(?:[cm]?[jt]sx?|map|css|scss|less|svg|vue|resx|xaml|cs|vb|cshtml|vbhtml|razor|ps1|py)$/i;

/** A file that was named is read whatever it is called. */
export const isAsset = ({ name, named }: Input): boolean => !named && ASSET.test(name);

/** Whether a file in a site is merely one of its own: it gave nothing, and is not plainly a backup or an export. */
export function isSitesOwn({ name, state, problem, format, loaded, context }: SourceRecord): boolean {
  if (state === 'unused' && !problem) return true;
  const gaveRows = loaded > 0 || context.some(({ rows }) => rows > 0);
  return !gaveRows && (format === 'text' || format === 'json') && !/session/i.test(name);
}
