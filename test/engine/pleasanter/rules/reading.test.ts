import { expect, it } from 'vitest';
import { guid } from '../../../support/case.ts';
import {
  check,
  describeRule,
  filtered,
  hash,
  onlyRedis,
  onlySessions,
  row,
  times,
  withoutRedis,
} from './examples.ts';

const view = (owner, Page, Value = filtered) => row(owner, 'View', { Page, Value });
const pair = (owner) => [view(owner, ''), view(owner, 'items/5')];
const userValue = row('@2', 'User_cart', { UserArea: true });
const site = (SaveViewType) => [{ SiteId: 5, SiteSettings: { SaveViewType } }];

describeRule('duplicate-key', {
  fires: {
    'each page that fails': [{ Sessions: [...pair('@2'), view('@2', 'items/6')] }, 'error 2', 'site-6 fails'],
    'a key that is normally page-less': [
      { Sessions: [row(guid(1), 'ViewMode'), row(guid(1), 'ViewMode', { Page: 'users' })] },
      'error 1',
      'users fails',
    ],
    'two Redis fields': [{ redis: [hash('@2', { View: {}, 'View_items/5': {} })] }, 'error 1', 'site-5'],
    'fields of an unknown key': [
      { redis: [hash(guid(1), { ViewMode: {}, A: '1', 'A_items/5': '2' })] },
      'error 1',
      'unknown-1 is stored twice',
    ],
    'a key in both hashes': [
      { redis: [hash(guid(1), { Message: {} }), hash(`${guid(1)}_readOnce`, { Message: {} })] },
      'error 1',
      'every page',
    ],
  },
  passes: {
    'one key on two pages': { Sessions: [view('@2', 'items/5'), view('@2', 'items/6')] },
    'a pair in the store that is not read': { Sessions: pair('@2'), ...onlyRedis },
    'a link view, which no page loads': {
      redis: [hash('@2', { View: {}, 'View_Results_Source7_items/5': {} })],
    },
  },
  needs: { 'without the Redis dump': withoutRedis },
});

it('points to both entries of a duplicate, and caps the evidence', async () => {
  const { observations } = await check('duplicate-key', { Sessions: times(60, (n) => pair(`@${n}`)).flat() });
  expect(observations[0].count).toBe(60);
  expect(observations[0].evidence.map(({ entries }) => entries.length)).toEqual(times(50, () => 2));
});

describeRule('pageless-view', {
  fires: {
    'views without a page': [{ Sessions: times(60, (n) => view(`@${n}`, '')) }, 'warning 60', 'user-1 '],
  },
  passes: { 'one that is a duplicate already': { Sessions: pair('@2') } },
  needs: { 'without the Redis dump': withoutRedis },
});

describeRule('unreadable-user-area', {
  fires: { 'an API value under Redis': [{ Sessions: [userValue], ...onlyRedis }, 'error 1', 'user-2'] },
  passes: { 'the same value on the database': { Sessions: [userValue] } },
  needs: { 'without the database': [onlyRedis, 'Sessions'] },
});

describeRule('split-key', {
  fires: {
    'attachments and link views': [
      { redis: [hash(guid(1), { [`TempFile_${guid(9)}`]: '', 'View_Results_Source7_items/5': {} })] },
      'error 2',
      'View_Results_Source7',
    ],
    'a page with an underscore': [{ redis: [hash(guid(1), { View_api_items: {} })] }, 'error 1', 'View'],
    'only those that are split, of more than the evidence holds': [
      {
        redis: [
          hash(guid(1), { ViewMode: {}, ...Object.fromEntries(times(70, (n) => [`A_a${n}`, '1'])) }),
          hash(guid(2), { ViewMode: {}, ...Object.fromEntries(times(30, (n) => [`Z_items/${n}`, '1'])) }),
        ],
      },
      'error 70',
      'does not return',
    ],
    'a split key behind many that come back': [
      {
        redis: [
          hash(
            guid(1),
            Object.fromEntries([...times(60, (n) => [`A_items/${n}`, '1']), ['Z_z', '1'], ['ViewMode', {}]]),
          ),
        ],
      },
      'error 1',
      'does not return',
    ],
  },
  passes: {
    'a view with its page': onlyRedis,
    'the database': { Sessions: [row(guid(1), `TempFile_${guid(9)}`)] },
  },
  needs: { 'without the Redis dump': withoutRedis },
});

describeRule('misplaced-view', {
  fires: {
    "a browser's view of a per-user table": [
      { Sessions: [view(guid(1), 'items/5')], Sites: site(2) },
      'warning 1',
      'per user',
    ],
    "a user's view of a per-session table": [
      { Sessions: [view('@2', 'items/5')], Sites: site(1) },
      'warning 1',
      'per session',
    ],
    'a filter that cannot be cleared': [
      { Sessions: [view(guid(1), 'items/5')], Sites: site(0) },
      'warning 1',
      'every visit',
    ],
    'an empty view as a note': [
      { Sessions: [view('@2', 'items/5', {})], Sites: site(0) },
      'info 1',
      'no views',
    ],
  },
  passes: {
    'a view where it belongs': { Sessions: [view('@2', 'items/5')], Sites: site(2) },
    'a link view that follows the linked table': {
      Sessions: [row('@2', 'View_Results_Source5', { Page: 'items/1', Value: filtered })],
      Sites: [{ SiteId: 1 }, ...site(2)],
    },
  },
  needs: {
    'without Sites': [onlySessions, 'Sites'],
    "without the sites' settings": [{ ...onlySessions, Sites: [{ SiteSettings: null }] }, 'SiteSettings'],
  },
});
