import { describe, expect, it } from 'vitest';
import { getFromRdb, getFromRedis } from '../../../../src/engine/pleasanter/store/get.ts';

const stored = (key, page = '', flags = {}) => ({ key, page, readOnce: false, userArea: false, ...flags });
const on = (page, more = {}) => ({ page, explicitOwner: false, includeUserArea: false, api: false, ...more });
const keysOf = (result) => [...result.values.keys()];

describe('Get on the RDB', () => {
  const message = stored('Message', 'items/9', { readOnce: true });
  const rows = [
    stored('ViewMode'),
    stored('View', 'items/5'),
    stored('User_a', '', { userArea: true }),
    message,
  ];

  it('reads rows without a page and those of this page', () => {
    expect(keysOf(getFromRdb(rows, on('items/5')))).toEqual(['ViewMode', 'View']);
    expect(keysOf(getFromRdb(rows, on(null, { includeUserArea: true })))).toEqual(['ViewMode', 'User_a']);
  });

  it('deletes every ReadOnce row, selected or not, unless the API asks', () => {
    expect(getFromRdb(rows, on('items/5')).consumed).toEqual([message]);
    expect(getFromRdb(rows, on('items/5', { api: true })).consumed).toEqual([]);
  });

  it('throws on a key stored with and without the page, after deleting', () => {
    const result = getFromRdb([...rows, stored('View')], on('items/5'));
    expect(result).toMatchObject({ duplicate: { key: 'View' }, consumed: [message] });
    expect(getFromRdb([...rows, stored('View')], on('items/6')).duplicate).toBeNull();
  });
});

describe('Get on Redis', () => {
  it.each([
    [stored('ViewMode'), ['ViewMode', 'ViewMode', 'ViewMode']],
    [stored('View', 'items/5'), ['View', 'View', undefined]],
    [stored('View', 'items/6'), [undefined, 'View', undefined]],
    [stored('TempFile_AB12'), [undefined, 'TempFile', undefined]],
    [stored('View_Results_Source7', 'items/5'), [undefined, 'View', undefined]],
    [stored('A_items/5_x'), ['A', 'A', undefined]],
  ])('splits %j at each underscore', (field, expected) => {
    const requests = [on('items/5'), on(null), on(null, { explicitOwner: true })];
    expect(requests.map((request) => keysOf(getFromRedis([field], request))[0])).toEqual(expected);
  });

  it('consumes the ReadOnce hash even for the API, but not when it throws', () => {
    const message = stored('Message', '', { readOnce: true });
    expect(getFromRedis([message], on('items/5', { api: true })).consumed).toEqual([message]);
    expect(getFromRedis([message, stored('Message')], on('items/5'))).toMatchObject({
      duplicate: { key: 'Message' },
      consumed: [],
    });
  });
});
