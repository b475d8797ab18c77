import { IntlMessageFormat } from 'intl-messageformat';
import { expect, it } from 'vitest';
import '../../src/engine/aspnet/index.ts';
import { allTexts } from '../../src/engine/model/message.ts';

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

it('spells ASP.NET’s Japanese terms as Pleasanter does, without the long vowel', () => {
  const ofAspNet = [...allTexts].filter(([id]) => id.startsWith('aspnet.'));
  const long = /(?:ユーザ|サーバ|フォルダ|ハンドラ|プロバイダ|マネージャ|リゾルバ|ヘッダ)ー/;
  expect(ofAspNet.length).toBeGreaterThan(100);
  expect(ofAspNet.filter(([, { ja }]) => long.test(ja)).map(([id]) => id)).toEqual([]);
});
