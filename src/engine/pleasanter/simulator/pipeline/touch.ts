import { minute, second, wallText } from '../../../model/wall-time.ts';
import { set } from '../set.ts';
import type { Context, SessionStore } from '../store.ts';

/** A replay writes a time with each of its requests, and many fall in one minute. */
let lastMinute = { start: NaN, text: '' };

/** Writes the application's local time, as a server with Japanese culture does. */
export function touch(
  store: SessionStore,
  context: Context,
  key: 'StartTime' | 'LastAccessTime' = 'LastAccessTime',
): void {
  const wall = store.study.clock.toApplication(store.now);
  const start = Math.floor(wall / minute) * minute;
  if (start !== lastMinute.start)
    lastMinute = { start, text: wallText(start).slice(0, -2).replaceAll('-', '/').replace(' 0', ' ') };
  set(store, context, key, lastMinute.text + String(Math.floor((wall - start) / second)).padStart(2, '0'));
}
