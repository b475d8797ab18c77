import { describe, expect, it } from 'vitest';
import { addresseeOf } from '../../../../src/engine/model/letterhead.ts';
import { disclose } from '../../../../src/engine/report/disclose.ts';
import { engineForTest } from '../../../support/engine.ts';
import { installation, samples } from '../../../support/samples.ts';

async function replies(inputs) {
  const { ask } = engineForTest();
  await ask('open', { inputs });
  return async (question, letter = {}, language = 'ja') =>
    (await ask('explain', { ...question, letter }, { language, audience: 'outside-with-names' })).verdict
      .reply;
}

describe('a reply that is ready to send', () => {
  it('is addressed and signed, apologises for a fault, and names its script', async () => {
    const reply = await replies(installation('bad-day').inputs);
    const broken = { symptom: 'site-error', user: 'k.ito', site: 6 };
    const letter = { addressee: '山田商事 伊藤', company: '例示システム', author: '高木', ticket: 'Q-12' };
    expect(await reply(broken, letter)).toMatch(
      /^山田商事 伊藤 様\n[^]*Q-12[^]*申し訳ございません[^]*duplicate-key\.sql[^]*\n例示システム\n高木$/,
    );
    expect(await reply(broken, { ...letter, signature: 'T. Takagi\nSupport' }, 'en')).toMatch(
      /^Dear 山田商事 伊藤,[^]*We apologise[^]*regards,\nT\. Takagi\nSupport$/,
    );
    const designed = await reply({ key: 'syncCursor', user: 'n.ono' });
    expect(designed).toMatch(/^ご担当者様\n[^]*仕様[^]*サポート担当$/);
    expect(designed).not.toMatch(/申し訳|スクリプト \S+\.sql|管理者の方へ/);
  });

  it('names a key that the customer named, and no other', async () => {
    const reply = await replies(installation('bad-day').inputs);
    const question = { symptom: 'api-value-missing', user: 'n.ono' };
    const named = await reply(question, { inReplyTo: 'バッチで保存したsyncCursorが404になります' });
    expect(named).toContain('User_syncCursor');
    expect(named).not.toContain('仮称');
    expect(await reply(question, { inReplyTo: 'syncCursors が消えます' })).not.toContain('syncCursor');
  });

  it('has no blank to fill in, and keeps to the screen that was asked about', async () => {
    const { inputs, expected } = installation('lost-filters');
    const reply = await replies(inputs);
    for (const { ask } of expected.tickets)
      expect(await reply(ask)).not.toMatch(/○○|仮称|省略|カレンダー|「「|」」/);
  });

  it('says what to send, and how', async () => {
    const reply = await replies([`${samples}/healthy/forms/psql.csv`]);
    expect(await reply({ symptom: 'message-missing', user: 2 })).toMatch(
      /・.*SysLogs.*\n.*バックアップ.*システムログ[^]*ZIP/,
    );
  });
});

it.each([
  ['阿部', '阿部 様'],
  ['株式会社山田商事 長谷部', '株式会社山田商事 長谷部 様'],
  ['株式会社山田商事', '株式会社山田商事 御中'],
  ['山田商事 情報システム部', '山田商事 情報システム部 御中'],
  [' 小川様 ', '小川様'],
])('addresses %s as %s', (typed, line) => {
  expect(disclose(addresseeOf(typed), { language: 'ja', audience: 'outside', form: 'text' }, '')).toBe(line);
});
