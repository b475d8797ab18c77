import { describe, expect, it } from 'vitest';
import { mailText } from '../../../src/engine/report/mail.ts';

describe('a reply', () => {
  const user = { text: '田中 涼', link: { to: 'user', user: 7 } };
  const site = { text: '顧客台帳', link: { to: 'site', site: 1 } };

  it('is set as a Japanese mail is', () => {
    const reply = [user, { text: ' が 10:00 に ' }, site, { text: ' で設定したフィルタ' }];
    expect(mailText(reply, 'ja')).toBe('田中 涼 様が 10:00 に「顧客台帳」で設定したフィルタ');
  });

  it('gives ids where the case has no names', () => {
    const reply = [{ ...user, text: 'user-7' }, { text: ' の ' }, { ...site, text: 'site-1' }];
    expect(mailText(reply, 'ja')).toBe('ユーザ ID 7 の方のサイト ID 1 のテーブル');
  });

  it('says that a search word is left out, in place of its alias', () => {
    const reply = [site, { text: ': Search = ' }, { text: 'text-cb4553', withheld: true }];
    expect(mailText(reply, 'en')).toBe('“顧客台帳”: Search = (left out)');
  });
});
