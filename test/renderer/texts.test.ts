import { expect, it } from 'vitest';
import '../../src/engine/aspnet/index.ts';
import { allTexts } from '../../src/engine/model/message.ts';

it('spells ASP.NET’s Japanese terms as Pleasanter does, without the long vowel', () => {
  const ofAspNet = [...allTexts].filter(([id]) => id.startsWith('aspnet.'));
  const long = /(?:ユーザ|サーバ|フォルダ|ハンドラ|プロバイダ|マネージャ|リゾルバ|ヘッダ)ー/;
  expect(ofAspNet.length).toBeGreaterThan(100);
  expect(ofAspNet.filter(([, { ja }]) => long.test(ja)).map(([id]) => id)).toEqual([]);
});
