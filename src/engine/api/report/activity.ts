import type { ActivityHour } from '../../model/activity.ts';
import { groupsOf } from '../../model/groups.ts';
import { plain } from '../../model/tagged.ts';
import { day, wallIso } from '../../model/wall-time.ts';
import type { CaseHolder } from '../case-holder.ts';
import { hasHistory } from '../history/log.ts';
import { activityPage } from '../timeline/activity.ts';

const [mostDays, mostEvents] = [31, 50];

function dayOf(start: number, hours: ActivityHour[]) {
  const sum = (name: 'requests' | 'logins' | 'forcedLogins' | 'errors') =>
    hours.reduce((total, each) => total + each[name], 0);
  const peak = (name: 'people' | 'medianMs' | 'p95Ms' | 'entries') => {
    const values = hours.flatMap((each) => each[name] ?? []);
    return values.length > 0 ? Math.max(...values) : null;
  };
  return {
    day: plain(wallIso(start).slice(0, 10)),
    ...{
      requests: sum('requests'),
      logins: sum('logins'),
      forcedLogins: sum('forcedLogins'),
      errors: sum('errors'),
    },
    ...{ people: peak('people'), medianMs: peak('medianMs'), p95Ms: peak('p95Ms'), entries: peak('entries') },
  };
}

/** The log's last days, and what befell the site in them apart from the daily clean-up. Undefined without a log. */
export async function activityPart(holder: CaseHolder) {
  if (!hasHistory(holder.case)) return undefined;
  const { hours, marks } = await activityPage(holder, {});
  const days = [...groupsOf(hours, ({ hour }) => Math.floor(hour / day) * day)].slice(-mostDays);
  const events = marks.filter(({ time, kind }) => kind !== 'clean-up' && time >= (days[0]?.[0] ?? 0));
  return {
    days: days.map(([start, own]) => dayOf(start, own)),
    events: events.slice(-mostEvents).map(({ time, ...rest }) => ({ time: plain(wallIso(time)), ...rest })),
    eventCount: events.length,
  };
}
