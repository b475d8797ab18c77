import * as fc from 'fast-check';
import { expect, it } from 'vitest';
import { writeDump } from '../../../bench/data.ts';
import { resolveFilter } from '../../../src/engine/api/views/filter.ts';
import { EntryList } from '../../../src/engine/case/entry-list.ts';
import { addBrowsingIndexes } from '../../../src/engine/case/file.ts';
import { scratchPath, studyOf } from '../../support/case.ts';

it('lists what a plain filter and sort of every entry would, by whichever plan it takes', async () => {
  const dump = scratchPath('large.sql');
  await writeDump(dump, 64_000, 0);
  const study = await studyOf([dump]);
  const { replica, clock } = study;
  addBrowsingIndexes(replica.db.name, '');
  const all = [...replica.entries({})].map((entry) => ({
    ...entry,
    value: replica.value(entry.id),
    holder: replica.owner(entry.owner),
    age: clock.age(entry),
  }));
  const conditions = {
    ownerKind: [['browser', 'ticket'], (entry, kind) => entry.holder.kind === kind],
    user: [[7, 1999], (entry, id) => entry.holder.userId === id],
    site: [[5], (entry) => entry.page === 'items/5'],
    key: [
      ['View', 'User_*'],
      (entry, key) => (key === 'View' ? entry.key === key : entry.key.startsWith('User_')),
    ],
    page: [[''], (entry) => entry.page === ''],
    minAge: [[3_600_000], (entry, age) => entry.age >= age],
    maxAge: [[86_400_000], (entry, age) => entry.age < age],
    search: [
      ['丸山', 'b "C', '書_2', '%'],
      (entry, text) => entry.value.toLowerCase().includes(text.toLowerCase().replace('"', '\\"')),
    ],
  };
  const filters = fc
    .uniqueArray(fc.constantFrom(...Object.keys(conditions)), { maxLength: 3 })
    .chain((names) =>
      fc.record(Object.fromEntries(names.map((name) => [name, fc.constantFrom(...conditions[name][0])]))),
    );
  const sorts = fc.record({ by: fc.constantFrom('time', 'size', 'owner', 'key'), descending: fc.boolean() });

  await fc.assert(
    fc.property(filters, sorts, fc.nat(300), (filter, sort, offset) => {
      const matches = all.filter((entry) =>
        Object.entries(filter).every(([name, value]) => conditions[name][1](entry, value)),
      );
      const column = sort.by === 'time' ? 'updatedTime' : sort.by;
      const ordered = matches
        .map((entry) => entry[column])
        .sort((a, b) => (a < b ? -1 : a > b ? 1 : 0) * (sort.descending ? -1 : 1));
      const list = new EntryList(replica, resolveFilter(study, filter));
      let page;
      do page = list.page(sort, offset, 20);
      while (list.scanned < 1);
      expect(list.total).toBe(matches.length);
      expect(page.map((entry) => entry[column])).toEqual(ordered.slice(offset, offset + 20));
      const ids = new Set(matches.map((entry) => entry.id));
      expect(page.filter((entry) => !ids.has(entry.id))).toEqual([]);
    }),
    { seed: 3, numRuns: 60 },
  );
});
