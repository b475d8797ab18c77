import { once } from 'node:events';
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { loupe, startLoupe, testFolder } from '../../support/cli.ts';
import { installation, root } from '../../support/samples.ts';

const realElectron = existsSync(join(root, 'node_modules/electron/path.txt'));

/** A folder that stands in for Electron's own, and for PATH, so that no real browser can be started. */
function standIn(script) {
  const folder = testFolder();
  if (script) writeFileSync(join(folder, 'electron'), `#!/bin/sh\n${script}\n`, { mode: 0o755 });
  return { folder, env: { ELECTRON_OVERRIDE_DIST_PATH: folder, PATH: folder } };
}

describe.runIf(process.platform === 'linux' && !realElectron)('the bare command', () => {
  test('hands its inputs and settings to Electron', async () => {
    const { folder, env } = standIn('echo "$SESSION_LOUPE_LAUNCH" > "$0.json"');
    const { inputs } = installation('bad-day');
    expect((await loupe([...inputs, '--zone', 'UTC', '--lang', 'ja'], { env })).status).toBe(0);
    expect(JSON.parse(readFileSync(join(folder, 'electron.json'), 'utf8'))).toEqual({
      request: { inputs, settings: { zone: 'UTC' } },
      language: 'ja',
    });
  });

  test.each([
    ['is not installed', undefined],
    ['failed to run', 'exit 1'],
  ])('serves the window, and says why, when Electron %s', async (reason, script) => {
    const { child, ended } = startLoupe([], standIn(script));
    const [line] = await once(child.stdout, 'data');
    child.kill();
    expect(line).toMatch(/^http:\/\/127\.0\.0\.1:\d+\/\w+\/\n$/);
    expect((await ended).stderr).toContain(reason);
  });
});
