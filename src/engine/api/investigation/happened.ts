import type { Incident } from '../../model/history.ts';
import type { Particulars } from '../../model/investigation.ts';
import { historianOf } from '../history/log.ts';
import type { OpenCase } from '../open-case.ts';

/** More people than this share a name only where the mail has named nobody in particular. */
const namesakeLimit = 10;
const incidentLimit = 200;

export interface Happened {
  incident: Incident;
  /** Whether it was at a time that the mail gives: by the clock, or only by the day. */
  timed: 'clock' | 'day' | null;
}

export const siteOf = ({ site }: Incident): number | undefined =>
  site?.link?.to === 'site' ? site.link.site : undefined;

/** The incidents that agree with all that a mail says, the likeliest first. Expects the log to be replayed. */
export function happenedTo(open: OpenCase, { users, sites, times }: Particulars): Happened[] {
  const spans = times.length > 0 ? times.slice(0, 5) : [undefined];
  return spans.flatMap((span) => {
    const incidents = (users.length > namesakeLimit ? [] : users).flatMap((user) => {
      const list = historianOf(open).incidents(open.study, 'whole', {
        user,
        from: span?.from,
        until: span?.until,
      });
      const { total } = list.incidents({ offset: 0, limit: 0 });
      return list.incidents({ offset: Math.max(0, total - incidentLimit), limit: incidentLimit }).rows;
    });
    const wall = ({ time }: Incident) => Date.parse(`${time.text}Z`);
    const distance = (incident: Incident) =>
      span?.at === undefined ? -wall(incident) : Math.abs(wall(incident) - span.at);
    // A login is lost on every table at once.
    const isThere = (incident: Incident) =>
      sites.length === 0 ||
      incident.symptom.text === 'logged-out' ||
      sites.includes(siteOf(incident) ?? sites[0] ?? 0);
    return incidents
      .filter(isThere)
      .sort((a, b) => distance(a) - distance(b))
      .map((incident): Happened => ({
        incident,
        timed: span ? (span.at === undefined ? 'day' : 'clock') : null,
      }));
  });
}
