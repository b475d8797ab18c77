import { wallText } from '../../../model/wall-time.ts';
import { set } from '../set.ts';
import type { Context, SessionStore } from '../store.ts';

/** Writes the application's local time, as a server with Japanese culture does. */
export function touch(
  store: SessionStore,
  context: Context,
  key: 'StartTime' | 'LastAccessTime' = 'LastAccessTime',
): void {
  const time = wallText(store.study.clock.toApplication(store.now));
  set(store, context, key, time.replaceAll('-', '/').replace(' 0', ' '));
}
