import { readdirSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { loupe, serve, tempIn, testFolder } from '../../support/cli.ts';

test("the next start removes what a crashed run left, and leaves a running one's alone", async () => {
  const temp = testFolder();
  const options = { env: tempIn(temp) };
  const running = await serve([], options);
  onTestFinished(() => running.stop());
  const inUse = readdirSync(temp);
  if (process.platform !== 'win32') expect(statSync(join(temp, inUse[0])).mode & 0o777).toBe(0o700);

  await (await serve([], options)).stop('SIGKILL');
  expect(readdirSync(temp)).toHaveLength(2);
  expect((await loupe(['keys', 'View'], options)).status).toBe(0);
  expect(readdirSync(temp)).toEqual(inUse);
});
