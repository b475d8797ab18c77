import { href } from '../../../state/links.ts';

const day = 86_400_000;

/** The site's chart, from a day before a wall time to a day after it. */
export function siteAround(wall: string): string {
  const time = Date.parse(`${wall}Z`);
  return href('timeline', { from: time - day, to: time + day });
}
