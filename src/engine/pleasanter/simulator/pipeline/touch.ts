import { wallText } from '../../../model/wall-time.ts';
import { set } from '../set.ts';
import type { Context, SessionStore } from '../store.ts';

/** Writes the application's local time, as a server with Japanese culture does. No request reads its text. */
export function touch(
  store: SessionStore,
  context: Context,
  key: 'StartTime' | 'LastAccessTime' = 'LastAccessTime',
): void {
  const text = store.trace.isOn
    ? wallText(store.study.clock.toApplication(store.now)).replaceAll('-', '/').replace(' 0', ' ')
    : '';
  set(store, context, key, text);
}
