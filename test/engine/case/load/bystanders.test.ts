import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { audit, page, siteFolder } from '../../../support/aspnet-sites.ts';
import { dumpText, inWords, studyOf } from '../../../support/case.ts';
import { sample } from '../../read/collect.ts';
import { readResult } from '../../read/results/rows.ts';

const script =
  'var Kit={};Kit.keep=function(box){return pair("slot",box,"id",box.id,"value",box.value,0)};\n';
const dump = dumpText({ Sessions: [{ Key: 'Language', Value: 'ja' }] });

describe('files that only look like results', () => {
  test("a site's scripts and data files are no sources", async () => {
    const { study } = await audit({
      'Default.aspx': page(''),
      'Scripts/widgets.min.js': script,
      'Scripts/columns.js': 'pick(\n  sessionGuid, key, page,\n)\n',
      'App_Data/pages.csv': 'SessionGuid,Key,Page\n1,2,3\n',
      'Content/rows.json': '[{"SessionGuid":"a","Key":"b","Page":""},',
    });
    expect(study.replica.sources).toMatchObject([{ format: 'site', state: 'whole' }]);
  });

  test('a spoilt export of sessions in a site is still told', async () => {
    const { study } = await audit({
      'Default.aspx': page(''),
      'sessions.csv': 'SessionGuid,Key,Page\n1,2,3\n',
    });
    expect(study.replica.sources[0].problem.code.text).toBe('missing-columns');
  });

  test('scripts beside a backup leave its case whole', async () => {
    const folder = siteFolder({ 'backup.sql': dump, 'wwwroot/app.js': 'sessionGuid, key, page,\n' });
    const { replica } = await studyOf([folder]);
    expect(replica.sources.map(({ state, problem }) => [state, problem])).toEqual([
      ['whole', null],
      ['unused', null],
    ]);
  });

  test('a line of code heads no table, whatever its file is called', async () => {
    expect((await readResult('f({}, sessionGuid, key, page, 0)\n')).problem).toBeUndefined();
  });
});

describe('a Session.json that is not JSON', () => {
  const broken = '{\n  "RetentionPeriod": 1440\n  "UseKeyValueStore": true\n}';

  test.each([
    ['in any folder', (folder) => [folder]],
    ['named', (folder) => ['backup.sql', 'Session.json'].map((name) => join(folder, name))],
  ])('is reported, and what it would have said is in doubt: %s', async (_, inputsIn) => {
    const { replica, settings } = await studyOf(
      inputsIn(siteFolder({ 'backup.sql': sample('healthy/forms/table.sql'), 'Session.json': broken })),
    );
    expect(inWords(replica.sources.at(-1).problem)).toMatchObject({
      code: 'invalid-json',
      file: 'Session.json',
      place: 'line 3',
    });
    expect(settings['Session.UseKeyValueStore']).toMatchObject({ doubtful: true, pressing: true });
  });

  test("is left alone if it is another program's", async () => {
    const { replica } = await studyOf([siteFolder({ 'backup.sql': dump, 'session.json': '{"tabs": [' })]);
    expect(replica.sources.map(({ state }) => state)).toEqual(['whole', 'unused']);
  });
});
