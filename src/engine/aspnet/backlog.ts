import { minute } from '../model/wall-time.ts';
import type { AspNetStudy } from './study.ts';

/** The tables that a clean-up has to empty. Redis removes its keys itself. */
export const sqlLayouts = ['sql-server', 'core'] as const;
export type SqlLayout = (typeof sqlLayouts)[number];

/** How long after a clean-up was due a row may still lie. */
export const grace = 5 * minute;

/** The default ExpiredItemsDeletionInterval. */
const coreInterval = 30 * minute;

/** ASP.NET Core cleans up only when its cache is used, so a quiet site is judged by its last access. */
function coreDeadline({ replica, capturedAt }: AspNetStudy): number {
  const lastAccess = replica.number(
    `SELECT max(expires - timeout * 1000) FROM asp_sessions WHERE store = 0 AND layout = 'core'`,
  );
  return Math.min(capturedAt.rdb, lastAccess ?? Infinity) - coreInterval - grace;
}

/** SQL on `asp_sessions`: the rows that their clean-up should have deleted. */
export function overdueIn(study: AspNetStudy, layout: SqlLayout): string {
  const deadline = layout === 'core' ? coreDeadline(study) : study.capturedAt.rdb - grace;
  return `store = 0 AND layout = '${layout}' AND expires < ${String(deadline)}`;
}

export const overdue = (study: AspNetStudy): string =>
  `(${sqlLayouts.map((layout) => overdueIn(study, layout)).join(' OR ')})`;

export const backloggedLayouts = (study: AspNetStudy): SqlLayout[] =>
  sqlLayouts.filter(
    (layout) => study.replica.number(`SELECT 1 FROM asp_sessions WHERE ${overdueIn(study, layout)}`) !== null,
  );
