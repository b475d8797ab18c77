import iconv from 'iconv-lite';
import { describe, expect, it } from 'vitest';
import { audit, loading, siteFolder, webConfig } from '../../../support/aspnet-sites.ts';
import { inWords, judge } from '../../../support/case.ts';

const session = (attributes, inner = '') => `<sessionState ${attributes}>${inner}</sessionState>`;
const sql = (connection, more = '') =>
  session(`mode="SQLServer" sqlConnectionString="${connection}" ${more}`);
const state = (address) => session(`mode="StateServer" stateConnectionString="tcpip=${address}"`);
const custom = (provider, name = 'P') =>
  session(`mode="Custom" customProvider="${name}"`, `<providers><add name="P" ${provider} /></providers>`);
const runAll = '<system.webServer><modules runAllManagedModulesForAllRequests="TRUE" /></system.webServer>';
const entry = (value) =>
  `<connectionStrings><add name="Db" connectionString="${value}" /></connectionStrings>`;
const configured = (...parts) => audit({ 'web.config': webConfig(...parts) });

it.each([
  [4, ['<pages enableSessionState="true" />'], ['<pages enableSessionState="readonly" />']],
  [8, [custom(''), runAll], [session('mode="InProc"'), runAll]],
  [8, [state('a:1'), runAll], [session('mode="StateServer" sessionIDManagerType="M"'), runAll]],
  [
    9,
    [session('cookieless="true" sessionIDManagerType="M"')],
    [session('cookieless="false" sessionIDManagerType="M"')],
  ],
  [19, [''], [session('mode="Off"')]],
  [21, [state('a:1')], [custom('')]],
  [22, [session('partitionResolverType="R"')], [session('mode="SQLServer" partitionResolverType="R"')]],
  [24, ['<httpCookies httpOnlyCookies="false" />'], ["<httpCookies HTTPONLYCOOKIES='True' />"]],
  [25, [session('cookieless="UseDeviceProfile"')], [session('cookieless="False"')]],
  [
    26,
    [session('cookieless="UseUri" regenerateExpiredSessionId="false"')],
    [session('regenerateExpiredSessionId="false"')],
  ],
  [27, [session('sessionIDManagerType=""')], [session('sessionIDManagerType="M"')]],
  [28, [session('timeout="21"')], [session('timeout="20"')]],
  [30, [''], ['<httpCookies requireSSL="true" />']],
  [31, [sql('Db'), entry("Server=a; UID = 'SA'")], [sql('Server=a;User ID=sales')]],
  [
    31,
    [custom('type="SqlSessionStateProviderAsync" connectionStringName="Db"'), entry('user=sa')],
    [session('sqlConnectionString="user id=sa"')],
  ],
  [
    32,
    [sql('Trusted_Connection=yes', 'useHostingIdentity="false"')],
    [sql('uid=a;pwd=b', 'useHostingIdentity="false"')],
  ],
  [32, [session('mode="SQLServer" useHostingIdentity="false"')], [sql('Integrated Security=SSPI')]],
  [33, [sql('db'), entry('Server=a;PWD=x')], [sql('Server=a;Password=;uid=b'), entry('Server=a;PWD=x')]],
  [
    33,
    [custom('connectionString="cache:6380,password=x,ssl=true"')],
    [custom('connectionString="cache:6380,password=,ssl=true" accessKey=""')],
  ],
  [
    33,
    [custom('accessKey="K"'), '<appSettings><add key="K" value="x" /></appSettings>'],
    [custom('accessKey="${Key}"')],
  ],
  [
    33,
    [custom('connectionStringName="Db"'), entry('uid=a;pwd=b')],
    [custom('connectionStringName="Db"').replace('Custom', 'InProc'), entry('uid=a;pwd=b')],
  ],
  [35, [state('10.0.0.5:1')], [state('127.0.0.1:42424')]],
  [36, [session('mode="StateServer"')], [state('localhost:42425')]],
  [40, [sql('Database=Shop')], [sql('Database=Shop', 'allowCustomSqlDatabase="true"')]],
  [40, [custom('', 'Other')], [custom('')]],
])('rule %i fires on %j, not on %j', async (number, bad, good) => {
  expect((await configured(...bad)).of(number)).toHaveLength(1);
  const clean = await configured(...good);
  expect(clean.of(number)).toEqual([]);
  if (number !== 31) expect(clean.open).not.toContain(number);
});

it('grades a readable cookie by the id manager, and a resolver by the mode', async () => {
  const severity = async (number, web) => (await configured(web)).of(number).map((each) => each.severity);
  expect(await severity(24, '')).toEqual(['info']);
  expect(await severity(24, session('sessionIDManagerType="M"'))).toEqual(['warning']);
  expect(await severity(22, session('partitionResolverType="R"'))).toEqual(['error']);
  expect(await severity(22, sql('a=b', 'partitionResolverType="R"'))).toEqual(['warning']);
});

it.each([
  [18, '', state('a:1')],
  [20, '', state('a:1')],
  [23, session('mode="SQLServer" partitionResolverType="R"'), sql('a=b')],
  [31, sql('uid=web'), ''],
  [34, sql('a=b'), ''],
])('asks question %i only where it applies', async (number, asked, spared) => {
  const result = await configured(asked);
  expect(result.of(number)).toEqual([]);
  expect(result.notChecked.find(({ checklist }) => checklist === number).needs).toMatch(/^Ask: .+\? If so: /);
  expect((await configured(spared)).open).not.toContain(number);
});

describe('where settings come from', () => {
  const bare = '<%@ Page Language="C#" %>';

  it('takes the directive, then the nearest location or web.config', async () => {
    const location = (path, value) =>
      `<location path="${path}"><system.web><pages enableSessionState="${value}" /></system.web></location>`;
    const { access } = await audit({
      'web.config': webConfig(
        '<pages enableSessionState="false" />',
        location('ADMIN', 'ReadOnly') + location('admin/Edit.aspx', 'true') + location('Shop', 'true'),
      ),
      'Shop/Web.Config': webConfig('<pages enableSessionState="ReadOnly" />'),
      'Web.Release.config': webConfig('<pages enableSessionState="true" />'),
      'obj/Release/Copy.aspx': bare,
      'Administer.aspx': bare,
      'Admin/List.aspx': bare,
      'Admin/Edit.aspx': bare,
      'Shop/Deep/A.aspx': bare,
      'Shop/B.aspx': "<%@page enablesessionstate = 'TRUE' %>",
      'D.aspx': '<%@ Page Title="<%$ Resources:A, B %>"\n EnableSessionState="True" %>',
      'C.aspx': '<%-- <%@ Page EnableSessionState="True" %> --%><%@ EnableSessionState=ReadOnly%>',
    });
    expect(access).toEqual({
      'Administer.aspx': 'False',
      'Admin/List.aspx': 'ReadOnly',
      'Admin/Edit.aspx': 'True',
      'Shop/Deep/A.aspx': 'ReadOnly',
      'Shop/B.aspx': 'True',
      'C.aspx': 'ReadOnly',
      'D.aspx': 'True',
    });
  });

  it('reads a root that is wrapped in a location, and keeps it from a child application', async () => {
    const { places, study } = await audit({
      'web.config': `<configuration><location path="." inheritInChildApplications="false"><system.web>
        <httpRuntime executionTimeout="45" /><sessionState
          timeout="90" cookieless="true" /></system.web></location></configuration>`,
      'child/web.config': webConfig(session('timeout="30"')),
    });
    expect(places(28)).toEqual(['child/web.config:3', 'web.config:3']);
    expect(places(25)).toEqual(['web.config:3']);
    expect(study.settings.executionTimeout).toEqual({ value: 45, origin: 'file' });
  });

  it('reports an inherited setting once, and a folder that weakens one', async () => {
    const { places } = await audit({
      'web.config': webConfig(`${session('timeout="60"')}<httpCookies requireSSL="true" />`),
      'old/web.config': webConfig('<httpCookies requireSSL="false" />'),
    });
    expect([places(28), places(30)]).toEqual([['web.config:3'], ['old/web.config:3']]);
  });

  it('follows configSource', async () => {
    const { places } = await audit({
      'web.config': webConfig(
        '<sessionState configSource="Config\\Session.config" />',
        '<connectionStrings configSource="db.config" />',
      ),
      'config/session.config': `\n${sql('Db', 'timeout="99"')}`,
      'db.config': `\n\n${entry('uid=a;pwd=b')}`,
    });
    expect([places(28), places(33)]).toEqual([['config/session.config:2'], ['db.config:3']]);
  });

  it('concludes nothing from a section that is missing or encrypted', async () => {
    const missing = await configured('<sessionState configSource="gone.config" />');
    expect([missing.of(19), missing.open.includes(19)]).toEqual([[], true]);
    const encrypted = await configured(
      sql('Db'),
      '<connectionStrings configProtectionProvider="Rsa"><EncryptedData /></connectionStrings>',
    );
    expect(encrypted.open).toEqual(expect.arrayContaining([31, 32, 40]));
    expect([encrypted.of(33), encrypted.of(21).length]).toEqual([[], 1]);
  });

  it.each([
    ['an open tag', '<sessionState mode="InProc">\n', 5],
    ['a bare ampersand', `${sql('pwd=hunter&two')}\n\n`, 3],
  ])('locates %s, and still audits what does not rest on it', async (_, web, line) => {
    const result = await audit({
      'web.config': webConfig(web),
      'A.aspx': loading('Session["a"] = 1;', 'EnableSessionState="ReadOnly"'),
      'B.aspx': bare,
    });
    const { problem } = result.study.replica.sources.at(-1);
    expect(inWords(problem)).toMatchObject({
      code: 'malformed-xml',
      file: 'web.config',
      place: `line ${line}`,
    });
    expect(result.findings.map(({ checklist }) => checklist)).toEqual([7, 29]);
    expect(result.access['B.aspx']).toBeNull();
  });

  it('does not audit an ASP.NET Core web.config as a classic site’s, and asks for the source', async () => {
    const folder = siteFolder({
      'web.config': '<configuration><system.webServer><aspNetCore /></system.webServer></configuration>',
    });
    const { findings, notChecked } = await judge([folder]);
    expect(findings).toEqual([]);
    expect(notChecked.find(({ rule }) => rule === 'misplaced-session').needs).toContain('Program.cs');
  });

  it('does not invent a configuration for pages that come without one', async () => {
    const { findings, notChecked } = await judge([siteFolder({ 'A.aspx': loading('Session.Abandon();') })]);
    expect(findings).toEqual([]);
    expect(notChecked).toContainEqual(expect.objectContaining({ checklist: 19 }));
  });
});

it.each([
  ['utf8', true, '表'],
  ['utf16le', true, '表'],
  ['utf16be', true, '表'],
  // The second byte of 表 is a backslash.
  ['shift_jis', false, '表'],
  ['latin1', false, 'é'],
])('reads %s', async (encoding, addBOM, word) => {
  const encode = (text) => iconv.encode(text.replaceAll('\n', '\r\n'), encoding, { addBOM });
  const { places } = await audit({
    'web.config': encode(`<?xml version="1.0"?>${webConfig(`<!-- ${word} -->${session('timeout="60"')}`)}`),
    'A.aspx': encode(loading(`var t = "${word}"; Session["a"] = t;`, 'EnableSessionState="ReadOnly"')),
  });
  expect([places(28), places(7)]).toEqual([['web.config:3'], ['A.aspx:4']]);
});
