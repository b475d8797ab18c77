import { createRequire } from 'node:module';
import { expect, test } from 'vitest';
import { root } from '../../support/samples.ts';

const { getConfig, validateConfiguration } = createRequire(import.meta.url)(
  'app-builder-lib/out/util/config/config.js',
);
const validate = (config) => validateConfiguration(config, { isEnabled: false });

test("the builder's configuration passes its schema, and closes the fuses that the app does not need", async () => {
  const config = await getConfig(root, null, null);
  await validate(config);
  await expect(validate({ ...config, nsis: { perUser: true } })).rejects.toThrow('nsis');
  expect(config.nsis.perMachine).toBe(false);
  expect(config.electronFuses).toMatchObject({
    enableNodeOptionsEnvironmentVariable: false,
    enableNodeCliInspectArguments: false,
    grantFileProtocolExtraPrivileges: false,
    onlyLoadAppFromAsar: true,
  });
});
