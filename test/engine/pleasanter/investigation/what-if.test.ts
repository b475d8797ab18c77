import { expect, it } from 'vitest';
import { loupe } from '../../../support/cli.ts';
import { engineForTest } from '../../../support/engine.ts';
import { formats, reportOf } from '../../../support/reports.ts';
import { installation } from '../../../support/samples.ts';

const { inputs } = installation('lost-filters');
const stuck = { symptom: 'filter-stuck', user: 'r.tanaka', url: 'https://example.test/items/16/index' };
const against = { ...stuck, suppose: { saveType: 'user' } };

async function opened(files = inputs) {
  const { ask } = engineForTest();
  await ask('open', { inputs: files });
  return ask;
}

it('answers the customer from the data, and adds the what-if as one', async () => {
  const ask = await opened();
  for (const [language, mark, contrast] of [
    ['en', 'What-if', '“View save type” as User (the data shows None)'],
    ['ja', '試算', '「ビューの保存種別」を「ユーザ」（データでは「保存しない」）'],
  ]) {
    const actual = (await ask('explain', stuck, { language })).verdict;
    const { title, verdict } = await ask('explain', against, { language });
    expect(verdict).toMatchObject({ outcome: 'absent', whatIf: true });
    for (const text of [title, verdict.label, verdict.summary, verdict.remedy, verdict.userRemedy])
      expect(text.toLowerCase()).toContain(mark.toLowerCase());
    expect(verdict.summary).toContain(actual.summary);
    expect(
      verdict.reply.startsWith(
        actual.reply.slice(0, actual.reply.search(/Please let us know if|ご不明な点/)),
      ),
    ).toBe(true);
    expect(verdict.reply).toContain(contrast);
    expect(verdict.reply).not.toMatch(/most likely|可能性が高い/);
  }
});

it('marks a contradicted setting, whether or not a step offers it or decides by it', async () => {
  const ask = await opened();
  for (const suppose of [
    { 'Session.UseKeyValueStore': 'true' },
    { 'Session.RetentionPeriod': '7' },
    { 'Rds.Dbms': 'SQLServer' },
    { pleasanter: '1.4.12.0' },
  ])
    expect((await ask('explain', { ...stuck, suppose })).verdict.whatIf, JSON.stringify(suppose)).toBe(true);
});

it('leaves unmarked an answer that agrees with the data, and a choice of what to ask', async () => {
  const ask = await opened();
  for (const question of [
    { ...stuck, suppose: { saveType: 'none' } },
    { ...stuck, suppose: { 'Session.UseKeyValueStore': 'false' } },
    { ...stuck, symptom: 'filter-lost', suppose: { aspect: 'sort' } },
  ]) {
    const { verdict } = await ask('explain', question);
    expect(verdict.whatIf).toBeUndefined();
    expect(verdict.reply).not.toMatch(/what-if|does not confirm/);
  }
});

it('names an assumption that the data leaves open', async () => {
  const redis = await opened(installation('redis').inputs.filter((path) => path.endsWith('.rdb')));
  const { verdict } = await redis('explain', { symptom: 'slow', suppose: { 'Rds.Dbms': 'MySQL' } });
  expect(verdict.whatIf).toBeUndefined();
  for (const text of [verdict.summary, verdict.reply])
    expect(text).toContain('as MySQL, which the data does not confirm');
});

it('keeps the mark in the notebook, in every report and on the command line', async () => {
  const ask = await opened();
  await ask('editNotebook', { question: against });
  expect((await ask('notebook')).investigations).toMatchObject([
    { title: expect.stringMatching(/^What-if/) },
  ]);
  for (const format of formats)
    for (const options of [{}, { subject: { explain: against } }]) {
      const report = await reportOf(ask, format, options);
      expect(report, format).toContain('not the cause');
      expect(report, format).not.toContain('Assumed: This is a what-if');
    }
  expect(JSON.parse(await reportOf(ask, 'json')).investigations[0].verdict.whatIf).toBe(true);
  const asked = Object.entries(stuck).flatMap(([name, value]) => [`--${name}`, value]);
  const { stdout } = await loupe(['explain', ...inputs, ...asked, '--suppose', 'saveType=user']);
  expect(stdout).toContain('What-if: Not there');
});
