import type { Activity } from '../../model/activity.ts';
import type { Reach } from '../../model/history.ts';
import { hour } from '../../model/wall-time.ts';
import type { CaseHolder } from '../case-holder.ts';
import { historianOf } from '../history/log.ts';

export interface ActivityQuery {
  /** `whole` unless stated. */
  reach?: Reach | undefined;
  /** The position of the first hour wanted. Unless stated, the latest hours are given. */
  offset?: number | undefined;
}

export interface ActivityPage extends Activity {
  /** How many hours there are in all. */
  total: number;
}

/** Over two years. The window holds a whole page, so that zooming asks for nothing. */
const mostHours = 20_000;
const mostMarks = 5000;

export async function activityPage(
  holder: CaseHolder,
  { reach = 'whole', offset }: ActivityQuery,
): Promise<ActivityPage> {
  const open = await holder.withHistory(reach);
  const all = historianOf(open).activity(open.study, reach);
  const hours =
    offset === undefined ? all.hours.slice(-mostHours) : all.hours.slice(offset, offset + mostHours);
  const [from, until] = [hours[0]?.hour ?? Infinity, (hours.at(-1)?.hour ?? -Infinity) + hour];
  const marks = all.marks.filter(({ time }) => time >= from && time < until).slice(-mostMarks);
  return { hours, marks, total: all.hours.length };
}
