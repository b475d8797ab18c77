import { describe, expect, it } from 'vitest';
import { keysIn, urlIn } from '../../src/renderer/screens/investigate/pasted.ts';
import { replyText } from '../../src/renderer/screens/investigate/reply.ts';

describe('a pasted complaint', () => {
  it.each([
    ['フィルタが消えます（https://example.test/items/5/index）。', 'https://example.test/items/5/index'],
    ['See https://example.test/base/Items/12/Edit?back=1.', 'https://example.test/base/Items/12/Edit?back=1'],
    ['Our site is https://example.test/about', undefined],
  ])('gives the screen in “%s”', (words, url) => {
    expect(urlIn(words)).toBe(url);
  });

  it.each([
    ['cart', ['cart']],
    ['User_買い物かご', ['User_買い物かご']],
    ['User_cart が 404 になります', ['User_cart']],
    ['my filter is gone', []],
  ])('gives the keys in “%s”', (words, keys) => {
    expect(keysIn(words)).toEqual(keys);
  });
});

describe('a reply', () => {
  const user = { text: '田中 涼', link: { to: 'user', user: 7 } };
  const site = { text: '顧客台帳', link: { to: 'site', site: 1 } };

  it('is set as a Japanese mail is', () => {
    const reply = [user, { text: ' が 10:00 に ' }, site, { text: ' で設定したフィルタ' }];
    expect(replyText(reply, 'ja')).toBe('田中 涼 様が 10:00 に「顧客台帳」で設定したフィルタ');
  });

  it('gives ids where the case has no names', () => {
    const reply = [{ ...user, text: 'user-7' }, { text: ' の ' }, { ...site, text: 'site-1' }];
    expect(replyText(reply, 'ja')).toBe('ユーザ ID 7 の方のサイト ID 1 のテーブル');
  });

  it('says that a search word is left out, in place of its alias', () => {
    const reply = [site, { text: ': Search = ' }, { text: 'text-cb4553', withheld: true }];
    expect(replyText(reply, 'en')).toBe('“顧客台帳”: Search = (left out)');
  });
});
