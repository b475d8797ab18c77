import { keyKindOf } from '../../../../src/engine/pleasanter/catalog/index.ts';

export const ticket =
  'BQAAAAdDb29raWVzAQAAAAVGb3JtcwEAAQABAAAAAQAEdGFybwEAAQABAAAAAAAAAAEAAAACAAAABy5pc3N1ZWQdVHVlLCAxNCBBcHIgMjAyNiAwMDowMDowMCBHTVQILmV4cGlyZXMdV2VkLCAxNSBBcHIgMjAyNiAwMDowMDowMCBHTVQ=';

export const view = JSON.stringify({
  Id: 2,
  Name: 'Mine',
  Own: true,
  Search: 'word',
  GridColumns: ['Title'],
  ColumnFilterHash: { Status: '["100","\\t"]', 'ClassA~5,Title': 'x' },
  ColumnFilterSearchTypes: { 'ClassA~5,Title': 3 },
  ColumnFilterNegatives: ['Status'],
  ColumnSorterHash: { Num001: 'desc' },
  CalendarDate: '2026-04-14T00:00:00',
  KambanAggregateType: 'Total',
});

/** A well-formed value of every kind. */
export const examples = Object.entries({
  View: view,
  View_Results_Source7: view,
  ViewMode: '{"5":"kamban"}',
  SiteSettings: '{"Version":1.017}',
  MonitorChangesColumns: '["Title"]',
  TitleColumns: '["ClassA"]',
  Export: '{"Id":1,"Name":"All","Columns":[{"Id":1,"ColumnName":"Title"}]}',
  DisableSiteCreatorPermission: 'True',
  MailAddresses: '["a@example.com"]',
  UserSettings: '{"DisableApi":true}',
  TenantSettings: '{"BackgroundServerScripts":{"Scripts":[{"Body":"x"}]}}',
  BinarySettings: '{}',
  StartTime: '2026/04/14 9:05:03',
  LastAccessTime: '4/14/2026 9:05:03 AM',
  Message: '{"Id":"Deleted","Text":"Gone","Css":"alert-success"}',
  Responsive: 'False',
  Language: 'ja',
  'ClosedAnnouncement:4': 'true',
  ExceptionSiteId: '1',
  SwitchLoginId: 'taro',
  SwitchTenantId: '2',
  TempFile_AB12: '',
  ['a'.repeat(128)]: 'AB12',
  'Passkeys_fido2.attestationOptions': '{"user":{"name":"taro"},"challenge":"x"}',
  'Passkeys_fido2.assertionOptions': '{"challenge":"x"}',
  User_cart: 'x',
  AuthenticationTicket: ticket,
  'TableExclusive_SiteId=5':
    '{"SiteId":5,"UserId":2,"Comment":"Import","UpdatedTime":"2026-04-14T01:02:03.4567891Z"}',
  'key-07da85c9-55cd-4843-8f67-501369dfab78':
    '<key id="x"><expirationDate>2026-12-30T01:00:04Z</expirationDate><descriptor>x</descriptor></key>',
  'OAuthToken:x': '{"Token":"x","ExpiresAtUtc":"2026-04-14T02:00:00.1234567Z"}',
  KeyValue: '{"Users":5,"Deadline":"2026-04-14T00:00:00","Licensee":"x"}',
  Other: 'x',
});

export function factsOf(key, value) {
  const facts = { marks: 0, moment: null, details: null };
  const bytes = Buffer.from(`11${value}11`);
  keyKindOf(key).derive?.(facts, bytes, 2, bytes.length - 2);
  return facts;
}

export const entryOf = (key, value, more) => ({
  id: 1,
  store: 'rdb',
  owner: '@2',
  key,
  page: '',
  readOnce: false,
  userArea: false,
  creator: 2,
  updator: 2,
  createdTime: null,
  updatedTime: null,
  expiresAt: null,
  size: Buffer.byteLength(value),
  ...factsOf(key, value),
  ...more,
});
