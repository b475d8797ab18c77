import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { dumpOf, fileOf, rdbOf, ticketOf } from '../../support/dumps.ts';
import { engineForTest } from '../../support/engine.ts';
import { leaksIn } from '../../support/leaks.ts';
import { everyOutput, formats, reportOf } from '../../support/reports.ts';

const keys = `View View_Results_Source5 ViewMode SiteSettings MonitorChangesColumns TitleColumns Export
  DisableSiteCreatorPermission MailAddresses UserSettings TenantSettings BinarySettings StartTime LastAccessTime
  Message Responsive Language ClosedAnnouncement:1 ExceptionSiteId SwitchLoginId SwitchTenantId AuthenticationTicket
  Passkeys_fido2.attestationOptions Passkeys_fido2.assertionOptions TableExclusive_SiteId=5 KeyValue`.split(
  /\s+/,
);
const properties = `Id Name Search Text Css Comment SiteId UserId Licensee Columns Scripts AccessToken user 5
  ColumnFilterHash ColumnSorterHash ColumnFilterNegatives ColumnFilterSearchTypes ColumnFilterExpressions
  BackgroundServerScripts GridColumns`.split(/\s+/);
const logColumns = `Class Method HttpMethod UserHostAddress UserAgent MachineName AssemblyVersion ErrMessage
  ErrStackTrace Comments`.split(/\s+/);

/** Every planted text holds a mark, so that even a piece of one is noticed. */
const marks = ['zqxj', '鬱蠱'];
const planted = fc
  .tuple(
    fc.constantFrom('', '', 'items/', 'Mozilla/', 'Class', '@', '<b>', '='),
    fc.constantFrom(...marks),
    fc.stringMatching(/^[\w .:/@'"|-]{0,12}$/),
  )
  .map((parts) => parts.join(''));
const guids = ['C0FFEE', 'BADCAB', 'FACADE'].map((start) => start.padEnd(32, '7E'));

function installationOf(next, pick) {
  const json = (value) => JSON.stringify(value);
  const dated = { UpdatedTime: '2026-10-06T00:00:00Z', ExpiresAtUtc: '2026-10-07T00:00:00Z' };
  const inner = () =>
    pick([next(), [next()], { [next()]: next(), ClassA: json([next()]) }, { [next()]: 'asc' }]);
  const values = () => [
    next(),
    json([next(), 'Title']),
    json({ 5: next() }),
    json({ ...dated, ...Object.fromEntries([...properties, next()].map((name) => [name, inner()])) }),
    json({ ...dated, ...Object.fromEntries([...properties, next()].map((name) => [name, next()])) }),
    ticketOf(`${next()}x@example.com`, '2026-10-06T00:00:00Z', '2026-10-07T00:00:00Z'),
    `<key id="${next()}"><expirationDate>2026-12-01T00:00:00Z</expirationDate><v>${next()}</v></key>`,
    `<revocation a="${next()}"><revocationDate>2026-12-01T00:00:00Z</revocationDate></revocation>`,
  ];
  const prefixes = [
    '',
    'User_',
    'TempFile_',
    'OAuthToken:',
    'View_',
    'Message_items/5_',
    'ClosedAnnouncement:',
  ];
  const allKeys = [
    ...keys,
    ...prefixes.map((prefix) => prefix + next()),
    'revocation-zqxj',
    'c0ffee7e'.repeat(16),
  ];
  const owner = () => pick([...guids, '@1', 'SessionExclusive', next(), `@${next()}`]);
  const page = () => pick(['', '', 'items/5', next(), `items/5${next()}`, 'zqxj/5']);
  const Sessions = allKeys.flatMap((Key) =>
    values().map((Value) => ({ SessionGuid: owner(), Key, Page: page(), Value, Comments: next() })),
  );
  const SysLogs = Array.from({ length: 30 }, () => ({
    ...Object.fromEntries(logColumns.map((column) => [column, next()])),
    ...pick([
      {},
      { ErrMessage: `PRIMARY KEY ${next()}`, ErrStackTrace: 'SessionUtilities' },
      { ErrMessage: `same key has already been added. Key: ${next()}`, ErrStackTrace: 'SessionUtilities' },
    ]),
    SessionGuid: owner(),
    Creator: 1,
    Url: `https://zqxj.example/${pick(['items/5', next(), `binaries/${guids[0]}/downloadtemp`])}/${next()}?a=${next()}&View=${encodeURIComponent(pick(values()))}`,
    UrlReferer: next(),
    RequestData: pick([
      json({ SessionKey: next(), SessionValue: next() }),
      `ControlId=zqxj&ViewFilters__zqxj=${encodeURIComponent(next())}&TableId=zqxj_Source5`,
      new URLSearchParams({
        ControlId: 'ViewSorters__zqxj',
        [`ViewSorters__${next()}`]: pick(['asc', next()]),
        [`ViewFiltersOnGridHeader__${next()}`]: json([next()]),
        ViewFilters_Search: next(),
        ViewFilters_Own: next(),
        ViewSelector: next(),
      }).toString(),
    ]),
  }));
  const settings = {
    [next()]: next(),
    Views: values()
      .slice(3, 5)
      .map((view) => JSON.parse(view)),
    Columns: [{ ColumnName: 'Status', LabelText: next(), ChoicesText: `100,${next()}` }],
    ServerScripts: [{ Title: next(), Body: `view.Filters.ClassA = ${json(next())}` }],
  };
  // Names may leave on request, so these are mail addresses, which never do.
  const mail = () => `${next()}x@example.com`;
  return [
    dumpOf({
      Sessions: Sessions.map((row) => (row.Key === 'SwitchLoginId' ? { ...row, Value: mail() } : row)),
      SysLogs,
      Users: [{ LoginId: mail(), Name: mail(), Password: next(), ApiKey: next() }],
      Sites: [{ SiteId: 5, Title: mail(), ReferenceType: next(), SiteSettings: settings, Body: next() }],
      Items: [{ ReferenceId: 5, SiteId: 5, Title: next() }],
      McpLogs: [
        { StartTime: '2026-10-06 09:00:00', TargetName: next(), ClientName: next(), UserHostAddress: next() },
      ],
    }),
    rdbOf(
      guids.map((hash) => ({
        hash,
        expiresAt: '2026-10-07T00:00:00Z',
        fields: Object.fromEntries(
          allKeys
            .filter((key) => key !== 'SwitchLoginId')
            .map((key) => [[key, page()].filter(Boolean).join('_'), pick(values())]),
        ),
      })),
    ),
    fileOf('SysLog.json', json({ NotLoggingIp: [next()] })),
    fileOf(
      'Security.json',
      json({ PrivilegedUsers: [mail()], AspNetCoreDataProtection: { XmlAesKey: next() } }),
    ),
  ];
}

function inTurn(items) {
  let index = 0;
  return () => items[index++ % items.length];
}

const counts = async (ask) =>
  (await ask('findings', {})).findings
    .filter(({ rule }) => rule !== 'exposed-secrets')
    .map(({ rule, severity, count }) => `${rule} ${severity} ${count}`);

test('no text planted in any column, key name or JSON field leaves, and the findings stay', async () => {
  const { ask } = engineForTest();
  const streams = [planted, fc.noBias(fc.nat())].map((item) =>
    fc.array(item, { minLength: 997, maxLength: 997 }),
  );
  await fc.assert(
    fc.asyncProperty(...streams, fc.boolean(), fc.boolean(), async (texts, numbers, withNames, redis) => {
      const [text, number] = [texts, numbers].map(inTurn);
      const inputs = installationOf(text, (items) => items[number() % items.length]);
      await ask('open', { inputs, settings: { 'Session.UseKeyValueStore': String(redis) } });
      for (const { id } of await ask('symptoms', {}))
        await ask('editNotebook', {
          question: { symptom: id, user: 1, url: 'https://zqxj.example/items/5/edit?zqxj' },
        });
      await ask('editNotebook', { question: { key: `User_${text()}`, user: 1, page: text() } });
      const outputs = await everyOutput(ask, { withNames });
      for (const format of formats) {
        const subject = { preflight: { to: redis ? 'mysql' : 'redis' } };
        outputs[`preflight.${format}`] = await reportOf(ask, format, { withNames, subject });
      }
      for (const [file, content] of Object.entries(outputs))
        expect(leaksIn(content, [...marks, ...guids]), file).toEqual([]);

      const original = await counts(ask);
      expect(original.length).toBeGreaterThan(3);
      await ask('open', { inputs: [fileOf('shared.loupe', outputs.loupe)] });
      expect(await counts(ask)).toEqual(original);
    }),
    { seed: 6, numRuns: 3, endOnFailure: true },
  );
}, 300_000);
