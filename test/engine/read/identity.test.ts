import { copyFileSync, linkSync, promises, symlinkSync } from 'node:fs';
import { syncBuiltinESMExports } from 'node:module';
import { dirname } from 'node:path';
import { expect, onTestFinished, test, vi } from 'vitest';
import { findInputs, isSameFile } from '../../../src/engine/read/index.ts';
import { fileOf } from '../../support/dumps.ts';

test('finds each file once on a drive that gives no real paths', async () => {
  const path = fileOf('backup.sql', 'text');
  const failing = vi
    .spyOn(promises, 'realpath')
    .mockRejectedValue(Object.assign(new Error(), { code: 'EISDIR' }));
  syncBuiltinESMExports();
  onTestFinished(() => {
    failing.mockRestore();
    syncBuiltinESMExports();
  });
  const inputs = await findInputs([dirname(path), path]);
  expect(failing).toHaveBeenCalled();
  expect(inputs.filter(({ name }) => name === 'backup.sql')).toMatchObject([{ path, named: true }]);
});

test('knows a file under any of its names, and not its copy', () => {
  const path = fileOf('case.loupe', 'text');
  linkSync(path, `${path}.hard`);
  symlinkSync(path, `${path}.soft`);
  copyFileSync(path, `${path}.copy`);
  const same = ['hard', 'soft', 'copy', 'absent'].map((name) => isSameFile(path, `${path}.${name}`));
  expect(same).toEqual([true, true, false, false]);
});
