import { parse, TYPE } from '@formatjs/icu-messageformat-parser';
import { expect, it } from 'vitest';
import '../../../src/engine/api/calls.ts';
import '../../../src/engine/api/case-holder.ts';
import '../../../src/engine/api/jobs/index.ts';
import { allTexts, bytes, duration, just } from '../../../src/engine/model/message.ts';
import { personal, plain, secret } from '../../../src/engine/model/tagged.ts';
import { disclose } from '../../../src/engine/report/disclose.ts';

const text = (value, audience, { language = 'en', key = 'k' } = {}) =>
  disclose(just(value), { language, audience, form: 'text' }, key);
const audiences = ['outside', 'outside-with-names', 'window', 'revealed'];
const shownTo = (value) => audiences.filter((audience) => text(value, audience).includes('sato'));

it('shows each sensitivity to its audiences alone', () => {
  expect(shownTo(plain('sato'))).toEqual(audiences);
  expect(shownTo(personal('login', 'sato'))).toEqual(audiences.slice(1));
  expect(shownTo(personal('text', 'sato'))).toEqual(['window', 'revealed']);
  expect(shownTo(secret('sato'))).toEqual(['revealed']);
});

it('takes an untagged text for a secret', () => {
  expect(shownTo('sato')).toEqual(['revealed']);
  expect(shownTo([plain('a'), 'sato'])).toEqual(['revealed']);
});

it('never lets a mail address out as a login or name', () => {
  expect(shownTo(personal('login', 'sato@example.co.jp'))).toEqual(['window', 'revealed']);
  expect(shownTo(personal('name', '佐藤 <sato@example.co.jp>'))).toEqual(['window', 'revealed']);
});

it('gives one identity one alias, which another case cannot work out', () => {
  const alias = (address, key) => text(personal('address', address), 'outside', { key });
  expect(alias('192.0.2.1', 'a')).toBe(alias('192.0.2.1', 'a'));
  expect(alias('192.0.2.1', 'a')).not.toBe(alias('192.0.2.2', 'a'));
  expect(alias('192.0.2.1', 'a')).not.toBe(alias('192.0.2.1', 'b'));
});

it('treats stored text as text, not as a template', () => {
  expect(text(personal('text', "{value} '{' <b>#"), 'window')).toBe("{value} '{' <b>#");
});

it('words sizes and spans in each language', () => {
  expect(text([bytes(0), bytes(1536), duration(93_784_000), duration(0)], 'outside')).toBe(
    '0 B, 1.5 KB, 1 day 2 h, 0 s',
  );
  expect(text(duration(5_400_000), 'outside', { language: 'ja' })).toBe('1時間30分');
});

function parametersOf(elements) {
  return elements.flatMap((element) =>
    element.type === TYPE.literal || element.type === TYPE.pound
      ? []
      : [
          element.value,
          ...Object.values(element.options ?? {}).flatMap((option) => parametersOf(option.value)),
        ],
  );
}

it('has every text in both languages, and the Japanese needs no parameter that the English lacks', () => {
  expect(allTexts.size).toBeGreaterThan(300);
  for (const [id, texts] of allTexts) {
    const [en, ja] = [texts.en, texts.ja].map((each) => parametersOf(parse(each, { ignoreTag: true })));
    expect([texts.en, texts.ja], id).not.toContain('');
    expect(
      ja.filter((name) => !en.includes(name)),
      id,
    ).toEqual([]);
  }
});
