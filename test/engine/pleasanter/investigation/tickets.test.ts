import { beforeAll, describe, expect, it } from 'vitest';
import { dumpOf, judge } from '../../../support/case.ts';
import { installation, installations } from '../../../support/samples.ts';
import { ask } from './ask.ts';

describe.each(installations)('the tickets of %s', (name) => {
  const { inputs, expected, secret, personal } = installation(name);
  let whole, alone;
  beforeAll(async () => {
    whole = await judge(inputs);
    const Sessions = whole.study.replica.rows("SELECT * FROM Sessions WHERE Store = 'rdb'");
    alone = await judge([dumpOf({ Sessions })]);
  });

  it.each(expected.tickets)('$complaint', ({ ask: question, outcome, rules }) => {
    const { verdict, steps, outside } = ask(whole, question);
    expect(verdict.outcome, verdict.summary).toBe(outcome);
    expect(verdict.rules).toEqual(expect.arrayContaining(rules));
    expect(steps.map(({ title }) => title)).toEqual(['Key', 'Owner', 'Page', 'Store', 'Lifetime']);
    expect([...secret, ...personal].filter((text) => JSON.stringify(outside).includes(text))).toEqual([]);
  });

  it.each(expected.tickets)('on Sessions alone: $complaint', ({ ask: question, outcome, rules }) => {
    const user = whole.study.directory.userByLogin(question.user).id;
    const { verdict } = ask(alone, { ...question, user });
    const needsNoLog = rules.includes('duplicate-key') || rules.includes('held-lock');
    expect(needsNoLog ? [outcome] : [outcome, 'need-data'], verdict.summary).toContain(verdict.outcome);
  });
});
