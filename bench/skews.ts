import { idOf, int, join, sessionsCsv } from '../test/support/aspnet-blobs.ts';
import { dumpOf, fileOf, guid, rdbOf } from '../test/support/dumps.ts';

// Data in which one owner, user or session holds nearly everything. `turn` 1 is the same store a little later.

const times = (count, make) => Array.from({ length: Math.ceil(count) }, (_, index) => make(index + 1));
const clock = (index) =>
  new Date(Date.UTC(2026, 9, 6, 8) + index * 50).toISOString().replace('T', ' ').slice(0, -1);
const viewOf = (index) => ({ Id: 0, Search: `word${index}` });

const directory = (sites) => ({
  Users: [{ UserId: 2, LoginId: 'sato', Name: '佐藤 花子' }],
  Sites: times(sites, (SiteId) => ({
    SiteId,
    Title: `表${SiteId}`,
    SiteSettings: { SaveViewType: SiteId % 3 },
    UpdatedTime: '2026-10-06 09:30:00',
  })),
});

const logOf = (count, browserOf) =>
  times(count, (index) => ({
    CreatedTime: clock(index),
    SysLogId: index,
    SessionGuid: browserOf(index),
    Creator: 2,
    Updator: 2,
    ...(index % 2
      ? { Url: '/items/1/index', HttpMethod: 'POST', RequestData: `ViewFilters_Search=word${index}` }
      : { Url: `/items/${index}/edit`, Method: 'edit' }),
  }));

/** A Get throws on every page, since one view has none. */
const ofOneOwner = (count, turn) => [
  { Key: 'View', Page: '', Value: viewOf(0) },
  ...times(count / 6, (index) => [
    { Key: 'View', Page: `items/${index}`, Value: viewOf(index + (index % 2) * turn) },
    { Key: `View_Results_Source${index}`, Page: 'items/1', Value: viewOf(index) },
    { Key: `TempFile_${guid(index)}`, Page: '', Value: { Name: `file${index}` } },
    { Key: `Extension${index}`, Page: 'items/1', Value: 'x' },
    { Key: `Cache_part_${index}`, Page: '', Value: 'x' },
    { Key: 'SiteSettings', Page: `items/${index}`, Value: { Title: index } },
  ]).flat(),
];

export const skews = {
  user: (count, turn) =>
    dumpOf({
      ...directory(count / 2),
      Sessions: times(count / 2, (index) => [
        { SessionGuid: '@2', Key: `User_key${index}`, Value: index + turn, UserArea: true },
        { SessionGuid: '@2', Key: 'View', Page: `items/${index}`, Value: viewOf(index) },
      ]).flat(),
    }),
  browser: (count, turn) =>
    dumpOf({
      ...directory(count / 6),
      Sessions: ofOneOwner(count, turn).map((row) => ({ ...row, SessionGuid: guid(turn), Updator: 2 })),
      SysLogs: logOf(count, () => guid(turn)),
    }),
  hash(count, turn) {
    const fields = ofOneOwner(count, turn).map(({ Key, Page, Value }) => [
      Page ? `${Key}_${Page}` : Key,
      Value,
    ]);
    return rdbOf([
      { hash: guid(turn), fields: Object.fromEntries(fields), expiresAt: '2026-10-07T01:00:00Z' },
    ]);
  },
  monitor: (count) =>
    fileOf(
      'monitor.log',
      times(count / 2, (index) =>
        [`"HMSET" "${guid(0)}" "View_items/${index}" "{}"`, `"EXPIRE" "${guid(0)}" "86400"`]
          .map((command) => `${1_791_248_400 + index}.000000 [0 10.0.0.1:5000] ${command}\n`)
          .join(''),
      ).join(''),
    ),
  person: (count, turn) =>
    dumpOf({
      ...directory(3),
      Sessions: times(count, (index) => ({
        SessionGuid: guid(index + turn * count),
        Key: 'View',
        Page: `items/${(index % 3) + 1}`,
        Value: viewOf(index),
        Updator: 2,
        CreatedTime: clock(index),
      })),
      SysLogs: logOf(count, (index) => guid(index + turn * count)),
    }),
  session: (count, turn) =>
    sessionsCsv([
      {
        items: Object.fromEntries(times(count / 2, (index) => [`item${index}`, join(2, int(index + turn))])),
      },
      ...times(count / 2, (index) => ({
        id: idOf(1),
        app: index.toString(16).padStart(8, '0').replace('0', 'f'),
        locked: '02:00',
      })),
    ]),
};
