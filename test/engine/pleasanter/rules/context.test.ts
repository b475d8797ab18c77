import { guid, ticketOf } from '../../../support/case.ts';
import { describeRule, hash, onlySessions, row, tomorrow, withoutRedis } from './examples.ts';

const request = (Class, Method, id) => ({
  SessionGuid: guid(1),
  Class,
  Method,
  Url: `http://host/${Class}/${id}/${Method}`,
});
const draft = (actions, Value = { A: 1 }, UpdatedTime = '2026-10-06 09:30:00') => ({
  Sessions: [row(guid(1), 'SiteSettings', { Page: 'items/5', Value, Updator: 2 })],
  Sites: [{ SiteId: 5, UpdatedTime }],
  SysLogs: actions.map((action, SysLogId) => ({ ...request('items', action, 5), SysLogId })),
});
const userEditor = (...rows) => ({
  Sessions: [row(guid(1), 'ViewMode'), ...rows],
  SysLogs: [request('users', 'edit', 7)],
});

describeRule('stale-draft', {
  fires: {
    'an unsaved draft older than the site': [draft(['setsitesettings']), 'warning 1', 'site-5'],
    'one in Redis': [
      { ...draft(['setsitesettings']), redis: [hash(guid(1), { 'SiteSettings_items/5': { A: 1 } })] },
      'warning 1',
      'site-5',
    ],
    'one that no log confirms as a note': [draft([]), 'info 1', 'site-5'],
    'a user editor without its addresses': [userEditor(), 'warning 1', 'user-7'],
  },
  passes: {
    'a draft that was saved': draft(['setsitesettings', 'update']),
    'one left by the API': draft(['updatesite']),
    'one beside saved settings that the export spoilt': {
      ...draft(['setsitesettings']),
      Sites: [{ SiteId: 5, SiteSettings: '{"A":', UpdatedTime: '2026-10-06 09:30:00' }],
    },
    'one that matches the site': draft(['setsitesettings'], {}),
    'one newer than the site': draft(['setsitesettings'], { A: 1 }, '2026-10-06 08:00:00'),
    'a user editor with its addresses': userEditor(
      row(guid(1), 'MailAddresses', { Page: 'users/7', Value: [] }),
    ),
  },
  needs: { 'without Sites': [{ Sessions: draft([]).Sessions }, 'Sites'] },
});

describeRule('user-switch', {
  fires: {
    'who switched to whom': [
      { Sessions: [row(guid(1), 'SwitchLoginId', { Value: 'taro', Creator: 1 })] },
      'info 1',
      'user-1 switched to taro',
    ],
    'a switch in Redis': [
      { redis: [hash(guid(1), { SwitchLoginId: 'taro' })] },
      'info 1',
      'switched to taro',
    ],
    'a switch of tenant': [{ Sessions: [row(guid(1), 'SwitchTenantId')] }, 'info 1', 'SwitchTenantId'],
  },
  passes: { 'a store without switches': onlySessions },
  needs: { 'without the Redis dump': withoutRedis },
});

const failure = (ErrStackTrace) => ({
  ...onlySessions,
  SysLogs: [{ ErrMessage: '23505: duplicate key', ErrStackTrace }],
});

describeRule('write-race', {
  fires: {
    'a violation in the store': [failure('at SessionUtilities.Set'), 'warning 1', '2026-10-06 09:00:00'],
  },
  passes: { 'one in another table': failure('at ItemModel.Create') },
  needs: { 'without a log': [onlySessions, 'SysLogs'] },
});

const value = (owner, key, Value = '1') => row(owner, key, { UserArea: true, Value });
const on = (dbms, tables) => ({ ...tables, settings: { 'Rds.Dbms': dbms } });

describeRule('key-collision', {
  fires: {
    'a requested spelling that was overwritten': [
      on('MySQL', {
        Sessions: [value('@2', 'User_A')],
        SysLogs: [{ Class: 'sessions', RequestData: { SessionKey: 'a' } }],
      }),
      'warning 1',
      'one key to this database',
    ],
    'one requested in the loose JSON that Json.NET takes': [
      on('MySQL', {
        Sessions: [value('@2', 'User_A')],
        SysLogs: [{ Class: 'sessions', RequestData: "\r\n{ SessionKey: 'a', }" }],
      }),
      'warning 1',
      'one key to this database',
    ],
    'rows that would fail a migration': [
      on('PostgreSQL', { Sessions: [value('@2', 'User_A'), value('@2', 'User_a')] }),
      'warning 1',
      'separate in PostgreSQL',
    ],
    "different owners' spellings as a note": [
      on('PostgreSQL', { Sessions: [value('@2', 'User_A'), value('@3', 'User_a')] }),
      'info 1',
      'separate',
    ],
    'a key that fills the column': [
      { Sessions: [value('@2', 'User_'.padEnd(256, 'x'))] },
      'warning 1',
      '256 characters',
    ],
  },
  passes: {
    'a difference that the DBMS keeps': on('MySQL', {
      Sessions: [value('@2', 'User_A'), value('@2', 'User_Ａ')],
    }),
    'a key that fits': { Sessions: [value('@2', 'User_'.padEnd(255, 'x'))] },
  },
  needs: { 'without a log': [onlySessions, 'SysLogs'] },
});

describeRule('orphaned-user-data', {
  fires: {
    "a deleted user's row": [{ ...onlySessions, Users: [{ UserId: 2 }] }, 'info 1', 'no longer in Users'],
    "a deleted table's view": [{ ...onlySessions, Sites: [{ SiteId: 2 }] }, 'info 1', 'no longer in Sites'],
    'a large value': [{ Sessions: [value('@2', 'User_a', 'x'.repeat(200 * 1024))] }, 'info 1', '200 KB'],
  },
  passes: {
    "the anonymous user's view of the top page": {
      Sessions: [row('@0', 'View', { Page: 'items/0' })],
      Users: [{}],
      Sites: [{}],
    },
  },
  needs: { 'without Users and Sites': [onlySessions, 'Users'] },
});

const key = row('@AspNetCoreDataProtectionKeys', 'key-33b53fd8-32db-4ca9-997b-a8297c66cf0c');
const ticket = row(guid(1), 'AuthenticationTicket', {
  Value: ticketOf('taro', '2026-10-06T09:00:00Z', tomorrow),
});

describeRule('exposed-secrets', {
  fires: {
    'a key ring with tickets': [{ Sessions: [key, ticket] }, 'info 1', 'default XmlAesKey'],
    'an SMTP token': [{ Sessions: [row('SmtpOAuthToken', 'OAuthToken:client')] }, 'info 1', 'SMTP token'],
  },
  passes: { 'tickets alone': { Sessions: [ticket] } },
});
