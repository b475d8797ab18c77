import * as fc from 'fast-check';
import { IntlMessageFormat } from 'intl-messageformat';
import { beforeAll, expect, test } from 'vitest';
import { allTexts, languages } from '../../../../src/engine/model/message.ts';
import { catalog, keyKindOf, pageOf } from '../../../../src/engine/pleasanter/catalog/index.ts';
import { inWords, studyOf } from '../../../support/case.ts';
import { installation, installations } from '../../../support/samples.ts';
import { entryOf, examples, ticket, view } from './examples.ts';

let study;
beforeAll(async () => {
  study = await studyOf(installation('healthy').inputs);
});

const decode = (key, value, more) => study.decode(entryOf(key, value, more), value);

test.each(installations)('knows and reads every entry of %s', (name) => {
  for (const { key, page, value } of installation(name).entries) {
    expect([keyKindOf(key).id === 'unknown', pageOf(page).plain, entryOf(key, value).marks & 1], key).toEqual(
      [false, true, 0],
    );
    const decoded = decode(key, value);
    expect(inWords(decoded).summary).not.toMatch(/Unreadable/);
    if (key.startsWith('View')) expect(decoded.value.tag).toBe(key === 'ViewMode' ? 'shown' : 'personal');
  }
});

test.each(languages)('words the catalog and every kind of value in %s', (language) => {
  for (const text of allTexts.values())
    new IntlMessageFormat(text[language], language, undefined, { ignoreTag: true });
  expect(inWords(catalog, language).owners).toHaveLength(8);
  for (const [key, value] of examples)
    expect(inWords(decode(key, value), language).summary).not.toMatch(/^$|Unreadable|読み取れない/);
});

test('reads a view as its filters and sort, and names the columns even outside', () => {
  const { summary } = decode('View', view);
  expect(inWords(summary)).toBe(
    'Filter: Own, Search = word, Status ≠ 100, (not set), Title (ClassA~5,Title) = x / Sort: Num001 (descending) / View 2',
  );
  expect(inWords(summary, 'ja', 'outside')).toMatch(/状況 ≠ text-\w+.*数値001（降順）/);
});

test('reads a ticket against the capture time', () => {
  expect(inWords(decode('AuthenticationTicket', ticket)).summary).toBe(
    'taro, expired at 2026-04-15 09:00:00',
  );
});

test.each([
  [120_000, /held, renewed/],
  [120_001, /void/],
  [-5000, /future/],
])('judges a lock %i ms old', (age, state) => {
  const value = JSON.stringify({ UpdatedTime: new Date(study.clock.capturedAt.rdb - age) });
  expect(inWords(decode('TableExclusive_SiteId=1', value)).summary).toMatch(state);
});

test("settles day and month by the row's own time", () => {
  expect(
    inWords(decode('StartTime', '04/05/2026 09:05:03', { updatedTime: Date.UTC(2026, 4, 4) })).summary,
  ).toBe('2026-05-04 09:05:03');
});

test.each([
  ['View', 'items/1', 'View', true],
  ['View', 'api_items', null, false],
  ['TempFile_AB12', '', null, false],
  ['View', 'items/1_x', 'View', false],
])('tells how Redis returns %s of page %j', (key, page, readAs, intact) => {
  const reading = inWords(study.reading(entryOf(key, '', { store: 'redis', page })));
  expect(reading).toMatchObject({ readAs, intact });
  expect(reading.field).not.toContain('AB12');
});

test('tells when an entry goes, and whether its store is read', () => {
  const storage = (more) => JSON.stringify(inWords(study.storage(entryOf('View', '{}', more))));
  expect(storage({})).toContain('Permanent');
  expect(storage({ owner: 'A', updatedTime: Date.UTC(2026, 9, 1) })).toContain(
    'clean-up from 2026-10-02 00:00:00',
  );
  expect(storage({ store: 'redis' })).toMatch(/does not read it.*no TTL/);
});

test('lets out no marker, wherever in a value it is planted', async () => {
  const marker = 'zqmarker';
  const plant = fc.constantFrom(marker, `"${marker}":"${marker}",`, `"5":"${marker}",`, `"${marker}",`);
  await fc.assert(
    fc.property(fc.constantFrom(...examples), fc.nat(), plant, ([key, value], place, planted) => {
      const at = place % (value.length + 1);
      const decoded = decode(key, value.slice(0, at) + planted + value.slice(at));
      const audiences = ['outside'];
      if (key !== 'SwitchLoginId') audiences.push('outside-with-names');
      if (keyKindOf(key).article.sensitivity === 'secret') audiences.push('window');
      for (const audience of audiences)
        expect(JSON.stringify(inWords(decoded, 'ja', audience))).not.toContain(marker);
    }),
    { seed: 1, numRuns: 4000 },
  );
});

test('makes a view secret when it holds an unknown or repeated property', () => {
  for (const value of ['{"Token":"x"}', '{"Id":"x","Id":0}'])
    expect(decode('View', value).value.tag).toBe('secret');
});

test('survives deep nesting under every key', () => {
  const value = `{"Id":${'['.repeat(50_000)}${']'.repeat(50_000)}}`;
  for (const [key] of examples) expect(decode(key, value).value.tag).not.toBe('shown');
});

test('shows no text of a ticket but its login', () => {
  const bytes = Buffer.from(ticket, 'base64');
  for (let at = 0; at < bytes.length - 4; at++) {
    if (at === bytes.indexOf('taro')) continue;
    const planted = Buffer.from(bytes).fill('zqzq', at, at + 4);
    const decoded = decode('AuthenticationTicket', planted.toString('base64'));
    expect(JSON.stringify(inWords(decoded))).not.toContain('zqzq');
  }
});

test('has Japanese in an English text only as a quoted term of the screen', () => {
  const outsideQuotes = ({ en }) => en.replace(/\([^)]*\)|“[^”]*”/g, '');
  expect([...allTexts.values()].filter((text) => /[ぁ-ヶ一-龠]/.test(outsideQuotes(text)))).toEqual([]);
});
