import { join } from 'node:path';

/** This file lies two folders down both in the source (src/main) and in the build (out/main). */
export const packageRoot = join(import.meta.dirname, '../..');

export const demosFolder = join(packageRoot, 'resources/demos');
export const rendererFolder = join(packageRoot, 'out/renderer');
export const preloadScript = join(packageRoot, 'out/preload/index.cjs');
