import { readFileSync } from 'node:fs';
import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { idOf, int, join, sessionsCsv, str } from '../../../support/aspnet-blobs.ts';
import { dumpOf, fileOf, guid } from '../../../support/dumps.ts';
import { engineForTest } from '../../../support/engine.ts';
import { installation } from '../../../support/samples.ts';

/** Every difference, with its kind, as one audience sees it. */
async function differences(before, after, audiences = ['revealed']) {
  const { ask } = engineForTest();
  await ask('open', { inputs: [before] });
  const { counts } = await ask('compareWith', { inputs: [after] });
  const seen = audiences.map(async (audience) => {
    const rows = [];
    for (const change of ['added', 'removed', 'changed', 'moved', 'renewed'])
      for (let offset = 0; offset < counts[change]; offset += 500)
        rows.push(...(await ask('differences', { change, offset, limit: 500 }, { audience })).rows);
    return rows;
  });
  return Promise.all(seen);
}

const busyView = {
  Id: 2,
  Search: 'word '.repeat(90),
  ColumnFilterHash: { ClassA: JSON.stringify(Array.from({ length: 300 }, (_, index) => `c${index}`)) },
  ColumnSorterHash: { Title: 'asc', Status: 'desc' },
  ColumnFilterNegatives: ['Owner'],
  ColumnFilterSearchTypes: { Body: 1 },
  CalendarDate: '2026-10-06T09:00:00.1234567',
  AnalyPartSettings: [{ Id: 1, GroupBy: 'Status', TimePeriod: 'Month' }],
  Extension: { deep: ['text', 12] },
};
const examples = [
  ...new Map(installation('bad-day').entries.map(({ key, value }) => [key, [key, value]])).values(),
  ...Array(12).fill(['View', JSON.stringify(busyView)]),
  ['User_big', `{"id":9007199254740992,"note":"${'long '.repeat(200)}"}`],
  ['User_text', 'long '.repeat(200)],
];

/** No example holds it, so it shows only where the edit does. */
const planted = 'ǅ';
const later = '2026-10-06 09:00:00.001';
const otherCells = {
  ReadOnce: [true, null],
  UserArea: [true, null],
  Creator: [7, null],
  Updator: [7, null],
  CreatedTime: [later, '2026-10-05 09:00:00', null],
  UpdatedTime: [later, null],
};

const valueEdit = (value) =>
  fc
    .tuple(fc.nat(value.length * 1000), fc.nat(1), fc.constantFrom(planted, '7', ' ', ''))
    .map(([place, cut, put]) => {
      const at = place % (value.length + 1);
      return { Value: value.slice(0, at) + put + value.slice(at + cut) };
    });

const cellEdit = fc.constantFrom(
  ...Object.entries(otherCells).flatMap(([column, values]) => values.map((value) => ({ [column]: value }))),
);

const edited = fc.constantFrom(...examples).chain(([Key, Value]) =>
  fc.record({
    row: fc.constant({ Key, Value }),
    edit: fc
      .oneof({ arbitrary: valueEdit(Value), weight: 6 }, { arbitrary: cellEdit, weight: 1 })
      .filter((edit) => edit.Value !== Value),
  }),
);

/** Some edits come with a second, to the view's id, which must not hide them. */
function withSecondEdit({ row, edit }, index) {
  const isDoubled = index % 2 === 1 && /^\{"Id":2,"Search":"word /.test(edit.Value ?? '');
  return { row, edit, isDoubled, before: isDoubled ? { ...row, Value: row.Value.replace('2', '3') } : row };
}

test('any edit to any cell is reported, and the part that differs is visible', async () => {
  const cases = (await fc.sample(edited, { seed: 18, numRuns: 900 })).map(withSecondEdit);
  const dumpBy = (rowOf) =>
    dumpOf({ Sessions: cases.map((each, index) => ({ SessionGuid: guid(index), ...rowOf(each) })) });
  const [revealed, outside] = await differences(
    dumpBy(({ before }) => before),
    dumpBy(({ row, edit }) => ({ ...row, ...edit })),
    ['revealed', 'outside'],
  );
  const fieldsOf = new Map(revealed.map(({ owner, fields }) => [owner, fields]));
  for (const [index, { row, edit, isDoubled }] of cases.entries()) {
    const all = fieldsOf.get(guid(index)) ?? [];
    const fields = all.filter(({ name }) => !isDoubled || name !== 'Saved view: ID');
    const context = JSON.stringify({ key: row.Key, all, edit });
    expect(fields.length, context).toBeGreaterThan(0);
    expect(
      fields.filter(({ before, after }) => before === after),
      context,
    ).toEqual([]);
    if (edit.Value === undefined) expect(fields.map(({ name }) => name)).toEqual(Object.keys(edit));
    else if (edit.Value.includes(planted) && !(isDoubled && fields.at(-1).name === 'Value'))
      expect(JSON.stringify(fields), context).toContain(planted);
  }
  const { secret, personal } = installation('bad-day');
  const leaving = JSON.stringify(outside);
  expect(
    [planted, 'long long', 'word word', 'Extension', ...secret, ...personal].filter((text) =>
      leaving.includes(text),
    ),
  ).toEqual([]);
});

test('an edit to a row’s owner, key or page removes one entry and adds another', async () => {
  const Sessions = [1, 2, 3].map((user) => ({ SessionGuid: `@${user}`, Key: 'View', Page: 'items/5' }));
  const edits = [{ SessionGuid: '@4' }, { Key: 'view' }, { Page: 'items/5 ' }];
  const after = Sessions.map((row, index) => ({ ...row, ...edits[index] }));
  const [rows] = await differences(dumpOf({ Sessions }), dumpOf({ Sessions: after }));
  expect(rows.map(({ change }) => change)).toEqual([...Array(3).fill('added'), ...Array(3).fill('removed')]);
});

test('any edit to a cell of an ASP.NET session is reported, with or without items', async () => {
  const time = '2026-09-15 02:00:00.003';
  const edits = [
    [1, time, 'Created (UTC)'],
    [2, time, /^(Expires|Last access)/],
    [3, time, 'Locked at (UTC)'],
    [4, time, 'Locked at (local time)'],
    [5, 2, 'LockCookie'],
    [6, 30, 'Timeout (seconds)'],
    [7, 1, 'Lock'],
    [10, 1, 'Uninitialized'],
  ];
  const sessions = [{}, { items: { cart: join(1, str('apple')) } }].flatMap((session) =>
    edits.map(() => session),
  );
  const before = sessionsCsv(sessions);
  const [header, ...lines] = readFileSync(before, 'utf8').trim().split('\r\n');
  const editOf = (index) => edits[index % edits.length];
  const after = lines.map((line, index) => line.split(',').with(editOf(index)[0], editOf(index)[1]).join());
  const [rows] = await differences(before, fileOf('after.csv', [header, ...after, ''].join('\r\n')));
  for (const index of sessions.keys()) {
    const names = rows
      .filter(({ owner }) => owner === idOf(index))
      .flatMap(({ fields }) => fields.map(({ name }) => name));
    const name = editOf(index)[2];
    expect(names).toContainEqual(typeof name === 'string' ? name : expect.stringMatching(name));
  }
});

test('ASP.NET sessions without items come and go, and items differ by their type or bytes alone', async () => {
  const [int32, uint32, damaged] = [join(2, int(5)), join(14, int(5)), (byte) => join(20, 0, byte)];
  const [rows] = await differences(
    sessionsCsv([{ items: { count: int32, broken: damaged(1) } }, { id: idOf(1) }]),
    sessionsCsv([{ items: { count: uint32, broken: damaged(2) } }, { id: idOf(2), locked: '02:00' }]),
  );
  expect(rows).toMatchObject([
    { change: 'added', owner: idOf(2), session: true, summary: 'Session without items, locked' },
    { change: 'removed', owner: idOf(1), session: true, summary: 'Session without items' },
    { key: 'broken', fields: [{ name: 'Stored bytes, from offset 2', before: '01', after: '02' }] },
    { key: 'count', fields: [{ name: 'Item: Type' }] },
  ]);
});
