import { existsSync } from 'node:fs';
import { join } from 'node:path';

export const root = join(import.meta.dirname, '..');

/** The Node that a checkout installs as a dev dependency. */
export function bundledNode() {
  const path = join(root, 'node_modules/node/bin', process.platform === 'win32' ? 'node.exe' : 'node');
  return existsSync(path) ? path : undefined;
}

/** For what must be said before the program proper can be loaded. */
export function say(text) {
  const japanese = Intl.DateTimeFormat().resolvedOptions().locale.startsWith('ja');
  console.error(japanese ? text.ja : text.en);
}
