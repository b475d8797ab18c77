import { activity } from '../../../../resources/texts/activity.ts';
import type { Result } from '../../../engine/api/protocol.ts';
import { figureFields } from '../../../engine/report/outline/activity.ts';
import { aside } from '../../../engine/report/outline/blocks.ts';
import { defineCommand } from '../command.ts';
import { withCase } from '../engine.ts';
import { t } from '../language.ts';
import { inputsArgument, type CommonOptions } from '../options.ts';
import { listing } from '../terminal/show.ts';

type Page = Result<'activity', 'text'>;

const clock = (time: number) => new Date(time).toISOString().slice(0, 16).replace('T', ' ');

function hoursOf({ hours, marks }: Page) {
  const events = new Map<string, string[]>();
  for (const { time, summary } of marks) {
    const [start, at] = [clock(time).slice(0, 13), clock(time).slice(11)];
    events.set(start, [...(events.get(start) ?? []), `${at} ${summary}`]);
  }
  return hours.map((each) => ({ ...each, events: events.get(clock(each.hour).slice(0, 13)) ?? [] }));
}

type Hour = ReturnType<typeof hoursOf>[number];

/** Hours in which nothing happened are left out. */
const hourTable = (hours: Hour[]) =>
  t.table(
    hours.filter(({ requests, errors, events }) => requests + errors + events.length > 0),
    [
      [{ en: 'Hour', ja: '時間帯' }, ({ hour }) => clock(hour)],
      ...figureFields,
      [activity.marks, ({ events }) => [aside(events.join(' / '))]],
    ],
  );

const inJson = (each: Hour) => ({
  ...each,
  hour: new Date(each.hour).toISOString().slice(0, -1),
  events: undefined,
});

function listActivity(inputs: string[], options: CommonOptions): Promise<void> {
  return withCase(inputs, options, async (ask) => {
    const list = listing(hourTable, options.json && inJson);
    for (let offset = 0, total = 1; offset < total;) {
      const page = await ask('activity', { offset });
      await list(hoursOf(page));
      [offset, total] = [offset + page.hours.length, page.total];
    }
  });
}

export const addActivity = defineCommand(
  'activity',
  { en: 'show the whole site, hour by hour', ja: 'サイト全体の利用状況を 1 時間ごとに表示します' },
  [inputsArgument()],
  listActivity,
);
