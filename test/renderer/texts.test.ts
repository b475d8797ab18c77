import { IntlMessageFormat } from 'intl-messageformat';
import { expect, it } from 'vitest';

const files = import.meta.glob('../../resources/texts/*.ts', { eager: true });
const texts = Object.values(files).flatMap(Object.values).flatMap(Object.values);

const parametersOf = (pattern) =>
  new IntlMessageFormat(pattern, 'en')
    .getAst()
    .filter(({ type }) => type !== 0)
    .map(({ value }) => value)
    .sort();

it('gives each of the window’s texts the same parameters in both languages', () => {
  expect(texts.length).toBeGreaterThan(100);
  for (const { en, ja } of texts) expect(parametersOf(ja), en).toEqual(parametersOf(en));
});
