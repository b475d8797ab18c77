import { readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { openReplica } from '../../../../src/engine/case/file.ts';
import { Directory } from '../../../../src/engine/pleasanter/context/directory.ts';
import { requests } from '../../../../src/engine/pleasanter/context/requests.ts';
import { afterFile, dumpOf, fileOf, studyOf } from '../../../support/case.ts';
import { engineForTest } from '../../../support/engine.ts';
import { leaksIn } from '../../../support/leaks.ts';
import { share } from '../../../support/reports.ts';

const form = (fields) => new URLSearchParams(fields).toString();
const logged = (replica) =>
  [...requests(replica, 'ORDER BY id')].map((request) => ({
    ...request,
    ...request.call,
    ...request.caller,
  }));
const loaded = async (tables, ...more) => (await studyOf([dumpOf(tables), ...more])).replica;

it('keeps what each form, body and URL says of the view, each word once', async () => {
  const cases = [
    [
      form({
        ViewFilters_Search: '契約 更新',
        ViewFilters_Own: 'true',
        ViewFilters_Delay: 'false',
        ViewFilters__CheckA: 'false',
        ViewFilters__Status: '[]',
        'ViewFiltersOnGridHeader__ClassA~7,Title': '["a"]',
        ViewSelector: '2',
      }),
      {
        viewId: 2,
        filters: {
          Search: '契約 更新',
          Own: 'true',
          Delay: '',
          _CheckA: 'false',
          _Status: '',
          '_ClassA~7,Title': '["a"]',
        },
      },
    ],
    [
      'ControlId=ViewFilters_Reset&ViewSorters__Title=desc&ViewSorters__NumA=release&ViewSelector=',
      { control: 'ViewFilters_Reset', reset: true, sorters: { Title: 'desc', NumA: 'release' }, viewId: 0 },
    ],
    [
      'ControlId=ViewSorters_Reset&ViewFilters_Search=x',
      { control: 'ViewSorters_Reset', sortReset: true, filters: { Search: 'x' } },
    ],
    ['ControlId=ViewSelector&ViewSelector=3', { control: 'ViewSelector', picked: true, viewId: 3 }],
    ['DropDownSearchText=acme', { typed: 'acme' }],
    ['SaveViewType=0', { saveType: 0 }],
    ['Users_LoginId=a&Users_RememberMe=true', { remember: true }],
    ['Users_LoginId=a&Users_RememberMe=false', {}],
    ['{"SiteSettings":{"SaveViewType":2}}', { saveType: 2 }, { Method: 'updatesite' }],
    ["{sitesettings:{saveviewtype:'None'},}", { saveType: 0 }, { Method: 'createsite' }],
    ['{"SiteSettings":{}}', { saveType: 1 }, { Method: 'updatesite' }],
    ['{"Title":"x"}', {}, { Method: 'updatesite' }],
    ['{"SiteSettings":{}}', {}, { Method: 'update' }],
    [
      '',
      { picked: true, given: '{"Search":"見積"}' },
      { Url: `http://a/items/1/index?${form({ View: '{"search":"見積","GridColumns":[]}' })}` },
    ],
  ];
  const replica = await loaded({ SysLogs: cases.map(([RequestData, , row]) => ({ RequestData, ...row })) });
  expect(logged(replica).map(({ details }) => details)).toEqual(cases.map(([, details]) => details));
});

it('rounds Elapsed up, and tells a missing referrer from a missing column', async () => {
  const factsOf = async (SysLogs) =>
    logged(await loaded({ SysLogs })).map(({ elapsed, referred }) => [elapsed, referred]);
  const rows = [
    { Elapsed: 0.02, UrlReferer: 'http://a/' },
    { Elapsed: 0, UrlReferer: '' },
    { Elapsed: '1.2E+3', UrlReferer: null },
  ];
  expect(await factsOf(rows)).toEqual([
    [1, 1],
    [0, 0],
    [1200, 0],
  ]);
  expect(await factsOf([{}])).toEqual([[null, null]]);
  const from = [
    'https://a.test/items/1',
    'http://a.test',
    'http://mail.test/',
    'http://a.test.example/',
    'a',
  ];
  const facts = await factsOf(from.map((UrlReferer) => ({ Url: 'http://a.test/items/2', UrlReferer })));
  expect(facts.map(([, referred]) => referred)).toEqual([1, 1, 0, 0, 0]);
});

it('keeps saved views, and names the enabled scripts that touch the filters', async () => {
  const ServerScripts = [
    { Title: 'sets', Body: "const url = 'http://a'; view.Filters.ClassA = '1';" },
    { Title: 'clears', Body: 'view.ClearFilters()' },
    { Title: 'disabled', Body: 'view.ClearFilters()', Disabled: true },
    { Title: 'comments', Body: '// view.Filters.ClassA = 1\n/* view.ClearFilters() */' },
    { Title: 'other', Body: 'preview.Filters = view.FiltersCleared' },
  ];
  const Views = [{ Id: 1, Name: 'mine', Own: true }, { Id: 2 }];
  const Sites = [
    { SiteId: 1, SiteSettings: { Views, GridView: 1, ServerScripts } },
    { SiteId: 2, SiteSettings: { ServerScripts, ServerScriptsAllDisabled: true } },
  ];
  const directory = new Directory(await loaded({ Sites, SysLogs: [{}] }));
  expect(directory.site(1)).toMatchObject({
    defaultView: '{"Id":1,"Own":true}',
    views: '[{"Id":1,"Own":true},{"Id":2}]',
    filterScripts: '["sets","clears"]',
  });
  expect(directory.site(2)).toMatchObject({ views: '[]', filterScripts: null });
});

it('shares the facts with stand-ins that agree in the log, the store and the saved views', async () => {
  const view = { Search: 'zqxj案件', ColumnFilterHash: { ClassA: '["zqxj"]' } };
  const client = { UserHostAddress: '192.0.2.1', UserAgent: 'Mozilla/5.0 Chrome/1', MachineName: 'zqxj1' };
  const RequestData = form({
    ControlId: 'ViewFilters_Search',
    ViewFilters_Search: view.Search,
    ViewFilters__ClassA: '["zqxj"]',
    ViewFilters__ClassB: '[]',
    ViewSorters__Title: 'asc',
    ViewSelector: '1',
  });
  const inputs = [
    dumpOf({
      Sessions: [{ Key: 'View', Page: 'items/1', Value: view }],
      Sites: [{ SiteSettings: { Views: [{ Id: 1, ...view }] } }],
      SysLogs: [
        { ...client, RequestData, Elapsed: 7, UrlReferer: 'http://zqxj/' },
        { ...client, Url: `http://a/items/1?${form({ View: JSON.stringify(view) })}` },
        { ...client, UserAgent: 'Mozilla/5.0 Chrome/2', MachineName: 'zqxj2', UserHostAddress: '192.0.2.2' },
      ],
    }),
    fileOf('SysLog.json', '{"NotLoggingIp":["192.0.2.2"],"ExportLimit":500}'),
  ];
  const { ask } = engineForTest();
  await ask('open', { inputs });
  const path = await share(ask);
  expect(leaksIn(readFileSync(path), ['zqxj', '案件', '192.0.2'])).toEqual([]);

  const replica = openReplica(path);
  afterFile(() => replica.db.close());
  const { Search, ColumnFilterHash } = JSON.parse(replica.value(1));
  const [filtered, given, other] = logged(replica);
  expect(filtered).toMatchObject({ elapsed: 7, referred: 1 });
  expect(filtered.details).toEqual({
    control: 'ViewFilters_Search',
    filters: { Search, _ClassA: ColumnFilterHash.ClassA, _ClassB: '' },
    sorters: { Title: 'asc' },
    viewId: 1,
  });
  expect(JSON.parse(given.details.given)).toMatchObject({ Search, ColumnFilterHash });
  expect(JSON.parse(new Directory(replica).site(1).views)).toEqual([{ Id: 1, Search, ColumnFilterHash }]);
  for (const name of ['address', 'agent', 'machine'])
    expect([given[name] === filtered[name], other[name] === filtered[name]]).toEqual([true, false]);
  expect(replica.settings('file')).toMatchObject({
    'SysLog.NotLoggingIp': { value: [other.address] },
    'SysLog.ExportLimit': { value: 500 },
    'SysLog.EnableLoggingToDatabase': { value: true },
  });
});

it('keeps one call for all the records that it is made on, and gives each request its own path back', async () => {
  const paths = [
    ...['/items/5/edit', '/items/77/edit', '/items/123456789012345/edit', '/items/5', '/7/items/5/history/3'],
    ...['/items/007/edit', '/items/1234567890123456/edit', '/items//5x/', '/', `/${'x'.repeat(300)}/5`],
  ];
  const replica = await loaded({
    SysLogs: paths.map((path) => ({
      CreatedTime: '2026-10-05 10:00:00',
      Url: `http://host:8443${path}?back=1`,
    })),
  });
  expect(logged(replica).map(({ path }) => path)).toEqual(paths);
  expect(replica.number('SELECT count(*) FROM calls')).toBe(paths.length - 2);
});
