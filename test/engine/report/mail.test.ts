import { describe, expect, it } from 'vitest';
import { defineMessages } from '../../../src/engine/model/message.ts';
import { shown } from '../../../src/engine/model/tagged.ts';
import { disclose } from '../../../src/engine/report/disclose.ts';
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

  it('keeps the space before a name in Latin letters', () => {
    expect(mailText([{ text: '操作は ' }, { ...user, text: 'r.tanaka' }], 'ja')).toBe('操作は r.tanaka 様');
  });

  it('says once that an alias is not the real name', () => {
    const key = { text: 'User_name-1', code: true, withheld: true };
    const reply = [key, { text: ' は ' }, { ...key }, { text: ' のまま' }];
    expect(mailText(reply, 'ja')).toBe('User_name-1（仮称）は User_name-1 のまま');
  });

  it('names a filter without the word that is withheld', () => {
    const word = { text: 'text-cb4553', withheld: true };
    expect(mailText([site, { text: ': Search = ' }, word], 'en')).toBe('“顧客台帳”: Search');
    expect(mailText([{ text: 'the script ' }, word], 'en')).toBe('the script (left out)');
  });

  it('does without an alias in brackets', () => {
    const key = { text: 'User_name-1', code: true, withheld: true };
    expect(mailText([{ text: '別のキー（' }, key, { text: '）への保存' }], 'ja')).toBe('別のキーへの保存');
    const title = { text: 'text-cb4553', withheld: true };
    const scripts = [{ text: 'スクリプト（' }, title, { text: '、' }, title, { text: '）があります' }];
    expect(mailText(scripts, 'ja')).toBe('スクリプトがあります');
  });
});

it('sets a quotation within a quotation in double brackets, and leaves users’ text as it is', () => {
  const say = defineMessages('test.quotes', {
    outer: { en: '“{inner}”', ja: '「{inner}」を変更' },
    inner: { en: 'Back in {name}', ja: '{name} の「戻る」' },
  });
  const message = say.outer({ inner: say.inner({ name: shown('「仮」台帳') }) });
  expect(disclose(message, { language: 'ja', audience: 'window', form: 'text' }, '')).toBe(
    '「「仮」台帳 の『戻る』」を変更',
  );
});
