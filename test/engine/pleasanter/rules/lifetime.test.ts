import { guid, ticketOf } from '../../../support/case.ts';
import {
  describeRule,
  hash,
  onlySessions,
  row,
  times,
  tomorrow,
  withoutDatabase,
  withoutRedis,
} from './examples.ts';

const lock = (time) => ({
  Sessions: [
    row('SessionExclusive', 'TableExclusive_SiteId=5', {
      Value: { SiteId: 5, UserId: 2, Comment: 'Import', UpdatedTime: `2026-10-06T${time}Z` },
    }),
  ],
});
const visit = (number, UpdatedTime = '2026-10-06 09:00:00', local = UpdatedTime) =>
  ['StartTime', 'LastAccessTime'].map((key) =>
    row(guid(number), key, { UpdatedTime, Value: local.replaceAll('-', '/') }),
  );
const hits = (count, UserAgent, Method = 'login') =>
  times(count, (n) => ({
    SessionGuid: guid(n),
    Method,
    UserAgent,
    UserHostAddress: '10.0.0.7',
    Url: 'http://host/users/login',
  }));
const bare = (count) => times(count, (n) => visit(n)).flat();
const notice = (UpdatedTime) => ({ Sessions: [row(guid(1), 'Message', { ReadOnce: true, UpdatedTime })] });
const ticket = (expires) =>
  row(guid(1), 'AuthenticationTicket', { Value: ticketOf('taro', '2026-10-05T09:00:00Z', expires) });
const taro = (Disabled) => [{ UserId: 2, LoginId: 'taro', Disabled }];
const needs = { 'without the database': withoutDatabase };

describeRule('held-lock', {
  fires: {
    'a lock of exactly 120 seconds': [lock('09:58:00'), 'info 1', 'site-5'],
    'a lock dated in the future': [lock('10:30:00'), 'error 1', '30 min after'],
    'a lock renewed during the dump as held': [lock('10:00:20'), 'info 1', 'Import'],
  },
  passes: { 'an older lock': lock('09:57:59') },
  needs,
});

describeRule('stale-lock', {
  fires: { 'a lock over 120 seconds old': [lock('09:57:59'), 'info 1', '09:57:59'] },
  passes: { 'a held lock': lock('09:58:00') },
  needs,
});

describeRule('clock-mismatch', {
  fires: {
    'a database that is ahead': [
      { Sessions: visit(1, '2026-10-06 09:00:00', '2026-10-06 00:00:00') },
      'warning 1',
      '9 h later',
    ],
    'a row dated after the capture': [
      { Sessions: [...visit(1), row('@2', 'View', { UpdatedTime: '2026-10-13 10:00:00' })] },
      'info 1',
      '7 days ahead',
    ],
    'one that is behind': [
      { Sessions: visit(1, '2026-10-06 09:00:00', '2026-10-06 18:00:00') },
      'warning 1',
      '9 h earlier',
    ],
  },
  passes: { 'a drift of seconds': { Sessions: visit(1, '2026-10-06 09:00:40', '2026-10-06 09:00:00') } },
  needs: { ...needs, 'without access times': [onlySessions, 'LastAccessTime'] },
});

const friday = visit(2, '2026-10-02 18:00:00');

describeRule('stalled-cleanup', {
  fires: {
    'old rows beside new ones': [{ Sessions: [...visit(1), ...friday] }, 'warning 2', '2026-10-02 18:00:00'],
  },
  passes: {
    'a holiday without traffic': { Sessions: friday },
    'a restart during that holiday': { Sessions: [...friday, visit(1)[1]] },
    'rows awaiting the next run': { Sessions: [...visit(1), ...visit(2, '2026-10-04 09:30:00')] },
    "users' rows": { Sessions: [...visit(1), row('@2', 'View', { UpdatedTime: '2025-01-01 00:00:00' })] },
  },
  needs,
});

describeRule('guid-churn', {
  fires: {
    'a monitor by name': [
      { Sessions: bare(40), SysLogs: hits(40, 'ELB-HealthChecker/2.0') },
      'warning 40',
      'ELB-HealthChecker at 10.0.0.7 started 40',
    ],
    'a client without a User-Agent': [
      {
        Sessions: bare(40),
        SysLogs: [
          ...hits(40, null),
          ...times(20, () => ({ Method: 'authenticate', UserAgent: 'Mozilla/5.0' })),
        ],
      },
      'warning 40',
      'not recorded',
    ],
    'many bare owners without a log': [{ Sessions: bare(100) }, 'warning 100', 'No logged request'],
  },
  passes: {
    'a few calls by a script': { Sessions: bare(10), SysLogs: hits(10, 'curl/8') },
    'an office that has logged out': {
      Sessions: bare(200),
      SysLogs: hits(100, 'Mozilla/5.0', 'authenticate'),
    },
    'one that logs in by SAML': { Sessions: bare(200), SysLogs: hits(100, 'Mozilla/5.0', 'samllogin') },
    'one that logs in with passkeys': {
      Sessions: bare(200),
      SysLogs: hits(100, 'Mozilla/5.0', 'makeassertion'),
    },
    'one whose log was exported without UserAgent': {
      Sessions: bare(200),
      SysLogs: hits(100, null, 'authenticate'),
    },
  },
  needs: {
    ...needs,
    'without a log': [{ Sessions: bare(40), Users: times(20, (UserId) => ({ UserId })) }, 'SysLogs'],
  },
});

describeRule('lingering-message', {
  fires: {
    'an old notice': [notice('2026-10-06 09:50:00'), 'info 1', '10 min'],
    'one in Redis': [{ redis: [hash(`${guid(1)}_readOnce`, { Message: {} })] }, 'info 1', '1 h'],
  },
  passes: { 'a fresh notice': notice('2026-10-06 09:59:00') },
  needs: { 'without the Redis dump': withoutRedis },
});

describeRule('bad-ticket', {
  fires: {
    "a disabled user's live ticket": [
      { Sessions: [ticket(tomorrow)], Users: taro(true) },
      'warning 1',
      'taro',
    ],
    'an undecodable ticket': [
      { Sessions: [row(guid(1), 'AuthenticationTicket')] },
      'warning 1',
      'cannot be decoded',
    ],
  },
  passes: {
    'an expired ticket': { Sessions: [ticket('2026-10-06T09:30:00Z')], Users: taro(true) },
    "an enabled user's ticket": { Sessions: [ticket(tomorrow)], Users: taro(false) },
  },
  needs: { 'without Users': [{ Sessions: [ticket(tomorrow)] }, 'Users'] },
});
