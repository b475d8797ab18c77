import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { dumpOf, guid, judge } from '../../../support/case.ts';
import { root } from '../../../support/samples.ts';
import { row, times } from './examples.ts';

async function outcome(inputs, settings) {
  const { study, findings } = await judge(inputs, settings);
  const timed = findings.filter(({ rule }) => ['clock-mismatch', 'stalled-cleanup'].includes(rule));
  return [
    study.settings.capturedAt.value.slice(0, 16),
    ...timed.map(({ rule, count }) => `${rule} ${count}`),
  ];
}

const visit = (number, UpdatedTime, local = UpdatedTime) =>
  ['StartTime', 'LastAccessTime'].map((key) =>
    row(guid(number), key, { UpdatedTime, Value: local.replaceAll('-', '/') }),
  );
const morning = times(12, (n) => visit(n, `2026-10-06 09:${10 + n}:00`)).flat();
const [end, nextWeek, evening] = ['2026-10-06T09:22', '2026-10-13 09:00:00', '2026-10-06 19:00:00'];
const request = (CreatedTime) => ({ CreatedTime, SessionGuid: guid(1), Url: 'http://host/items/1' });

describe('rows dated ahead of the rest', () => {
  const sample = join(root, 'test/samples/awkward/one-browser-dated-ahead');

  it('are what is odd in an export after a clock jump, and the clean-up has not stalled', async () => {
    expect(await outcome([sample])).toEqual(['2026-10-07T14:05', 'clock-mismatch 2']);
  });

  it('are told by their own values even if the capture is dated after them', async () => {
    expect(await outcome([sample], { capturedAt: '2026-10-20 09:00' })).toEqual([
      '2026-10-20T09:00',
      'clock-mismatch 2',
    ]);
  });

  it.each([
    [
      'three browsers, by both clocks',
      times(3, (n) => visit(20 + n, nextWeek)).flat(),
      [],
      [end, 'clock-mismatch 6'],
    ],
    [
      'two jumps',
      [...visit(21, nextWeek), ...visit(22, '2036-01-01 00:00:00')],
      [],
      [end, 'clock-mismatch 4'],
    ],
    ['a jump of hours', visit(21, evening, '2026-10-06 09:00:00'), [], [end, 'clock-mismatch 2']],
    ['a jump past the log', visit(21, evening), ['2026-10-06 09:22:00'], [end, 'clock-mismatch 2']],
    [
      'a jump in the log too',
      visit(21, nextWeek),
      ['2026-10-06 09:22:00', nextWeek],
      [end, 'clock-mismatch 2'],
    ],
    ['a stray log row', [], [...times(5, () => '2026-10-06 09:22:00'), nextWeek], [end]],
    ['no jump: a late visitor', visit(21, evening), [], ['2026-10-06T19:00']],
    [
      'no jump: a Monday after a long stall',
      [...visit(20, '2026-09-01 09:00:00'), ...visit(21, nextWeek)],
      [],
      ['2026-10-13T09:00', 'stalled-cleanup 26'],
    ],
  ])('%s', async (_, later, logged, expected) => {
    const tables = {
      Sessions: [...morning, ...later],
      ...(logged.length > 0 && { SysLogs: logged.map(request) }),
    };
    expect(await outcome([dumpOf(tables)], { zone: 'UTC', 'Session.RetentionPeriod': 1440 })).toEqual(
      expected,
    );
  });
});
