import { expect, test } from 'vitest';
import { week } from '../../engine/api/history/weeks.ts';
import { loupe, parseLines } from '../../support/cli.ts';
import { leaksIn } from '../../support/leaks.ts';

const { inputs, secret, personal } = week('ordinary');

async function run(command, ...options) {
  const { status, stdout, stderr } = await loupe([command, ...inputs, ...options]);
  expect(status, stderr).toBe(0);
  expect(leaksIn(stdout + stderr, [...secret, ...personal])).toEqual([]);
  return stdout;
}

test('incidents prints a line each, or a list and its groups', async () => {
  const lines = parseLines(
    await run('incidents', '--json', '--symptom', 'filter-lost', '--from', '2026-11-11'),
  );
  expect(lines[0]).toEqual({
    time: expect.stringMatching(/^2026-11-11T\d\d:\d\d:\d\d\.\d{3}$/),
    userId: expect.any(Number),
    user: `user-${lines[0].userId}`,
    symptom: 'filter-lost',
    page: expect.stringMatching(/^items\/\d+$/),
    outcome: expect.toBeOneOf(['other-owner', 'removed', 'overwritten', 'expired', 'not-saved']),
    cause: expect.stringMatching(/^[a-z-]+$/),
    certain: expect.any(Boolean),
    preventable: expect.any(Boolean),
  });
  expect(lines.filter(({ symptom, time }) => symptom !== 'filter-lost' || time < '2026-11-11')).toEqual([]);
  expect(await run('incidents', '--lang', 'ja')).toMatch(
    /の再起動により、\d+ 人のフィルタが失われました[^]*対象者/,
  );
});

test('check counts the entries that the log explains', async () => {
  const { entries, reconciliation } = JSON.parse(await run('check', '--json'));
  const { explained, unexplained, older, suggests } = reconciliation;
  expect([explained + unexplained + older, suggests]).toEqual([entries, []]);
  expect(await run('check')).toContain(`The log explains ${explained} of`);
});

test('entries --as-of gives null for what the log does not tell', async () => {
  const lines = parseLines(await run('entries', '--json', '--as-of', '2026-11-11 12:00'));
  expect(lines.find(({ key }) => key === 'AuthenticationTicket')).toMatchObject({ value: null, size: null });
});
