import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import {
  keyKindOf,
  keyKinds,
  meantBy,
  ownerKindOf,
  pageOf,
  pathOf,
} from '../../../../src/engine/pleasanter/catalog/index.ts';
import { routeOf } from '../../../../src/engine/pleasanter/route.ts';
import { fieldOf } from '../../../../src/engine/pleasanter/store/field.ts';
import { installation } from '../../../support/samples.ts';
import { examples } from './examples.ts';

test('tells every kind of key from the others', () => {
  expect(examples.map(([key]) => keyKindOf(key).id)).toEqual(keyKinds.map(({ id }) => id));
});

test.each([
  'view',
  'View\n',
  'View_Secret_Source7',
  'ClosedAnnouncement:x',
  `TableExclusive_SiteId=${'1'.repeat(19)}`,
  'constructor',
])('takes the near miss %j for an unknown key', (key) => expect(keyKindOf(key).id).toBe('unknown'));

test('tells owners apart', () => {
  const names = ['A'.repeat(32), '@12', '@12x', 'SessionExclusive', '@TrialLicense'];
  expect(names.map((name) => ownerKindOf(name, false).id)).toEqual([
    'browser',
    'user',
    'unknown',
    'lock',
    'trial',
  ]);
  expect(ownerKindOf(names[0], true).aliasPrefix).toBe('ticket-');
});

test("shows only Pleasanter's own pages and paths", () => {
  expect(pageOf('items/5/trashbox')).toEqual({ plain: true, siteId: 5 });
  expect(pageOf('users/5')).toEqual({ plain: true, siteId: null });
  expect(pageOf('payroll').plain).toBe(false);
  const paths = ['/Items/5/Index', '/items/payroll', `/binaries/${'AB'.repeat(16)}/download`];
  expect(paths.map((path) => pathOf(path).tag)).toEqual(['shown', 'personal', 'secret']);
});

test('recovers the key and page of real Redis fields', () => {
  const fields = installation('redis').entries.filter(({ store }) => store === 'redis');
  expect(fields.map(({ field }) => meantBy(field))).toEqual(fields.map(({ key, page }) => ({ key, page })));
});

test('loses nothing of any field name', async () => {
  const part = fc.constantFrom('View', '_', 'View_Results_Source7', 'items/5', 'TempFile', '\n');
  await fc.assert(
    fc.property(fc.array(part), (parts) => fieldOf(meantBy(parts.join(''))) === parts.join('')),
    { seed: 1, numRuns: 2000 },
  );
});

test.each([
  '/items/5/updatebygrid',
  '/items/5/importsitepackage',
  '/passkeys/makeassertion',
  '/users/challenge',
  '/items/5/outgoingmails/reply',
  '/items/5/outgoingmails/getdestinations',
  '/groups/3/selectablemembers',
  '/groups/3/currentchildren',
  '/backgroundjobs/bulkcancel',
  '/backgroundjobs/7/cancel',
  '/backgroundjobs/7/nextjob',
  '/errors/serverscripterror',
  '/errors/userlockout',
  '/binaries/tenantimagelogo',
  '/reminderschedules/remind',
  '/api/extended/sql',
  '/scim/v2/Users/5',
  '/scim/v2/ServiceProviderConfig',
])("shows %s, which is Pleasanter's own, outside", (path) => {
  expect(pathOf(path).tag).toBe('shown');
});

test('takes a SCIM request for an API call, not for a screen', () => {
  expect(routeOf('/pleasanter/scim/v2/Users/5')).toMatchObject({ controller: 'users', id: 5, api: true });
});
