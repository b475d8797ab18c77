import { join } from 'node:path';
import { defineConfig } from 'vitest/config';
import { built } from './scripts/checkout.js';

// A thread or a command starts in half the time from the build, which serves only while it matches the source.
const fromSource = Boolean(process.env.LOUPE_FROM_SOURCE) || !built();
const keptThreads = {
  find: /^.*\/thread\.ts$/,
  replacement: join(import.meta.dirname, 'test/support/threads/start-thread.ts'),
};

const cache = join(import.meta.dirname, 'node_modules/.cache');

export default defineConfig({
  resolve: { alias: [keptThreads] },
  test: {
    env: {
      // What a command keeps in the user's profile.
      ...Object.fromEntries(['XDG_CONFIG_HOME', 'APPDATA'].map((name) => [name, join(cache, 'profile')])),
      LC_ALL: 'en_US.UTF-8',
      LOUPE_FROM_SOURCE: fromSource ? '1' : '',
      NODE_COMPILE_CACHE: process.env.NODE_COMPILE_CACHE ?? join(cache, 'compiled'),
    },
    include: ['test/**/*.test.ts'],
    // Files share the modules that they import, so what a file leaves behind is cleared by a hook.
    isolate: false,
    setupFiles: ['test/support/each-file.ts'],
    // The build is compared with the source once, at the start.
    watch: false,
    testTimeout: 60_000,
    hookTimeout: 120_000,
    maxWorkers: '100%',
  },
});
