import { guid } from '../../../support/case.ts';
import { describeRule, hash, onlyRedis, onlySessions, row, withoutRedis } from './examples.ts';

const ring = (expiresAt) => ({
  redis: [
    hash(
      '@AspNetCoreDataProtectionKeys',
      { 'key-33b53fd8-32db-4ca9-997b-a8297c66cf0c': '<key/>' },
      expiresAt,
    ),
  ],
});
const lock = { SiteId: 5, UserId: 2, Comment: 'Import', UpdatedTime: '2026-10-06T09:00:00Z' };
const browser = (fields, pleasanter = '1.5.3.0') => ({
  redis: [hash(guid(1), fields)],
  settings: { pleasanter },
});
const separateRing = (pleasanter) => ({
  ...onlyRedis,
  settings: { pleasanter, 'Security.AspNetCoreDataProtection.KeyValueStoreConnectionString': true },
});
const needs = { 'without the Redis dump': withoutRedis };

describeRule('ineffective-lock', {
  fires: {
    'a lock in Redis': [
      { redis: [hash('SessionExclusive', { 'TableExclusive_SiteId=5': lock })] },
      'error 1',
      'Import',
    ],
    'the setting alone': [
      { ...onlyRedis, settings: { 'General.BlockSiteTaskWhileRunning': true } },
      'warning 1',
      'General.json',
    ],
  },
  passes: { 'Redis without locks': onlyRedis },
  needs,
});

describeRule('expiring-key-ring', {
  fires: {
    'a ring with a TTL': [ring(), 'warning 1', '2026-10-07 09:00:00'],
    'a ring that is gone': [onlyRedis, 'warning 1', 'no key ring'],
    'a separate Redis that the release ignores': [separateRing('1.5.6.0'), 'warning 1', 'no key ring'],
  },
  passes: { 'a ring without a TTL': ring(null), 'a ring in a separate Redis': separateRing('1.5.7.0') },
  needs,
});

describeRule('expiring-user-view', {
  fires: {
    "a user's hash": [onlyRedis, 'warning 1', '2026-10-07 09:00:00'],
    'a long retention as a note': [
      { ...onlyRedis, settings: { 'Session.RetentionPeriod': 43200 } },
      'info 1',
      'user-1',
    ],
    'a per-user table as a note': [
      { ...browser({ ViewMode: {} }), Sessions: [], Sites: [{ SiteSettings: { SaveViewType: 2 } }] },
      'info 1',
      'site-1',
    ],
  },
  passes: { "a browser's view": browser({ 'View_items/1': {} }) },
  needs,
});

describeRule('missed-removal', {
  fires: {
    'a draft before 1.4.17.0': [
      browser({ 'SiteSettings_items/1': { A: 1 } }, '1.4.16.0'),
      'warning 1',
      'SiteSettings',
    ],
    'a switch before 1.5.0.0': [browser({ SwitchLoginId: 'taro' }, '1.4.23.0'), 'warning 1', 'cannot return'],
    'an upload marker': [browser({ ['ab'.repeat(64)]: guid(2) }), 'warning 1', 'upload'],
  },
  passes: {
    'both in a fixed release': browser(
      { 'SiteSettings_items/1': { A: 1 }, SwitchLoginId: 'taro' },
      '1.5.0.0',
    ),
    'a draft that matches what is saved': {
      ...browser({ 'SiteSettings_items/1': {} }, '1.4.16.0'),
      Sessions: [],
      Sites: [{}],
    },
  },
  needs,
});

describeRule('switched-backend', {
  fires: {
    'rows under Redis': [{ ...onlySessions, ...onlyRedis }, 'warning 1', 'user-1'],
    'hashes without it': [
      { ...onlySessions, ...onlyRedis, settings: { 'Session.UseKeyValueStore': false } },
      'warning 1',
      'user-1',
    ],
  },
  passes: {
    'API values and the trial licence': {
      Sessions: [row('@2', 'User_a', { UserArea: true }), row('@TrialLicense', 'KeyValue', { Page: 'Info' })],
      ...onlyRedis,
    },
  },
  needs: { 'without the database': [onlyRedis, 'Sessions'] },
});

describeRule('bad-retention', {
  fires: {
    'a retention of 0': [
      { ...onlySessions, settings: { 'Session.RetentionPeriod': 0 } },
      'error 1',
      '0 minutes',
    ],
    'a hash without a TTL': [{ redis: [hash(guid(1), { ViewMode: {} }, null)] }, 'error 1', 'no TTL'],
  },
  passes: { 'a hash with a TTL': onlyRedis, 'a permanent key ring': ring(null) },
  needs: {
    ...needs,
    'without the setting': [
      { ...onlySessions, settings: { 'Session.RetentionPeriod': undefined } },
      'Session.json',
    ],
  },
});
