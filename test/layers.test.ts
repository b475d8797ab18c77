import { ESLint } from 'eslint';
import typescript from 'typescript-eslint';
import { expect, test } from 'vitest';
import { root } from './support/samples.ts';

const eslint = new ESLint({ cwd: root, overrideConfig: typescript.configs.disableTypeChecked });

async function breaksLayers(file, code) {
  const [{ messages, fatalErrorCount }] = await eslint.lintText(code, { filePath: `src/${file}` });
  expect(fatalErrorCount).toBe(0);
  return messages.some(({ ruleId }) => ruleId === 'loupe/layers');
}

test.each([
  ['engine/model/a.ts', "import 'node:fs';"],
  ['engine/read/a/b.ts', "import '../../case/thread.ts';"],
  ['engine/case/a.ts', "export * from '../pleasanter/a.ts';"],
  ['engine/case/a.ts', "import 'electron';"],
  ['engine/pleasanter/a.ts', "await import('../report/disclose.ts');"],
  ['engine/report/a.ts', "import '../read/a.ts';"],
  ['engine/api/a.ts', "import '../pleasanter/a.ts';"],
  ['main/cli/a.ts', "import type { A } from '../../engine/api.ts';"],
  ['main/cli/a.ts', "import 'electron';"],
  ['preload/a.ts', "import '../renderer/bridge/index.ts';"],
  ['renderer/a.ts', "import { a } from '../engine/api/protocol.ts';"],
  ['renderer/a.ts', "type A = import('../engine/model/entry.ts').Entry;"],
  ['renderer/A.svelte', '<script lang="ts">import "../engine/api/client.ts";</script>'],
])('%s may not hold %s', async (file, code) => {
  expect(await breaksLayers(file, code)).toBe(true);
});

test.each([
  ['engine/applications.ts', "import './pleasanter/a.ts';"],
  ['engine/case/a.ts', "import '../read/a.ts';"],
  ['main/cli/a.ts', "import '../../engine/api/client.ts';"],
  ['renderer/a.ts', "import type { A } from '../engine/api/protocol.ts';"],
])('%s may hold %s', async (file, code) => {
  expect(await breaksLayers(file, code)).toBe(false);
});
