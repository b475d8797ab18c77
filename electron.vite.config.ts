import { svelte } from '@sveltejs/vite-plugin-svelte';
import { defineConfig } from 'electron-vite';
import { licences } from './scripts/licences.ts';

export default defineConfig({
  main: {
    plugins: [licences('program')],
    build: {
      target: 'node20.19',
      rolldownOptions: {
        input: {
          desktop: 'src/main/desktop/main.ts',
          cli: 'src/main/cli/main.ts',
          'engine-thread': 'src/engine/api/engine-thread.ts',
          'job-thread': 'src/engine/api/job-thread.ts',
          'writer-thread': 'src/engine/case/writer-thread.ts',
        },
        // ssh2 tries these optional native parts, and does without them.
        external: ['cpu-features', /sshcrypto\.node$/],
        // One flat folder, since a thread is looked for beside the file that starts it.
        output: { format: 'es', entryFileNames: '[name].js', chunkFileNames: '[name]-[hash].js' },
      },
    },
  },
  preload: {
    build: {
      // A sandboxed preload script cannot be an ES module.
      rolldownOptions: {
        input: 'src/preload/index.ts',
        output: { format: 'cjs', entryFileNames: 'index.cjs' },
      },
    },
  },
  renderer: {
    plugins: [svelte(), licences('window')],
    build: {
      minify: true,
      chunkSizeWarningLimit: 1500,
      target: 'es2023',
      rolldownOptions: { checks: { bundlerTimings: false } },
    },
  },
});
