import { expect, it } from 'vitest';
import { loading, siteFolder, webConfig } from '../../support/aspnet-sites.ts';
import { engineForTest } from '../../support/engine.ts';

it('names every malformed file of a site, and ends its empty list of entries', async () => {
  const { ask } = engineForTest();
  const folder = siteFolder({
    'web.config': webConfig(),
    'A.aspx': loading(''),
    'a/web.config': '<configuration>',
    'b/web.config': '<configuration>\n<a></configuration>',
  });
  const { sources, offers } = await ask('open', { inputs: [folder] });
  expect(sources).toMatchObject([
    { problem: { file: 'a/web.config' }, notices: [expect.stringContaining('(b/web.config, line 2)')] },
  ]);
  expect(offers.sessions).toBe(true);
  const sort = { by: 'time', descending: true };
  expect(await ask('entries', { filter: {}, sort, offset: 0, limit: 10 })).toEqual({
    rows: [],
    total: 0,
    scanned: 1,
  });
});
