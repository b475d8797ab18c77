import * as fc from 'fast-check';
import { expect, it } from 'vitest';
import * as notation from '../../src/renderer/screens/simulator/item-notation.ts';

it.each([
  ['a=1, b=true, c=null, d=', { a: 1, b: true, c: null, d: '' }],
  ['zip=0123, id=9007199254740993, n="5"', { zip: '0123', id: '9007199254740993', n: '5' }],
  ['"a, b"="x, y", url=/?a=b', { 'a, b': 'x, y', url: '/?a=b' }],
  [
    '名前＝山田（営業）、cart＝Cart（４，０００）',
    { 名前: '山田（営業）', cart: { type: 'Cart', size: 4000 } },
  ],
  ['s=struct Status(90), c=(4,000)', { s: { type: 'Status', size: 90, kind: 'struct' }, c: { size: 4000 } }],
  ['a=1, b', undefined],
])('reads %s', (text, values) => {
  expect(notation.readAssignments(text)).toEqual(values);
});

it('reads back the names and primitives that it writes', async () => {
  const text = fc.string({ unit: fc.constantFrom(...'a1 ,、="\\()（）＝[名'), maxLength: 6 });
  const values = fc.dictionary(text, fc.oneof(text, fc.integer(), fc.boolean()), { noNullPrototype: true });
  await fc.assert(
    fc.property(fc.array(text), values, (names, assigned) => {
      expect(notation.readNames(notation.writeNames(names))).toEqual(names);
      expect(notation.readAssignments(notation.writeAssignments(assigned))).toEqual(assigned);
    }),
    { seed: 1, numRuns: 300 },
  );
});
