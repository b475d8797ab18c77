import { offered } from '../../applications.ts';
import type { Labelled } from '../../model/tagged.ts';
import type { Account, Chronicle, Mark, TimelineSubject } from '../../model/timeline.ts';
import type { Answers, CallContext } from '../feature.ts';
import type { OpenCase } from '../open-case.ts';
import { pageLimit, type Suggestion } from '../results.ts';
import { userSuggestion } from '../views/suggest.ts';
import { activityPage, type ActivityPage, type ActivityQuery } from './activity.ts';

interface Timeline extends Omit<Chronicle, 'user' | 'events'> {
  user: Labelled | null;
  /** Oldest first. A mark's position is its event's id. */
  marks: Mark[];
}

export interface TimelineCalls {
  /** The whole site, hour by hour. */
  activity(request: ActivityQuery): Promise<ActivityPage>;
  /** What one person's browsers did, for at most 3,000 requests. */
  timeline(request: TimelineSubject): Promise<Timeline>;
  /** At most 500 events of that timeline, in words. */
  timelineEvents(request: { subject: TimelineSubject; ids: number[] }): Promise<(Account & { id: number })[]>;
  recentUsers(request: object): Promise<Suggestion[]>;
}

const recentLimit = 12;

/** Zooming and stepping ask for the same person's events again and again. */
const lastTold = new WeakMap<OpenCase, { key: string; chronicle: Chronicle }>();

function chronicleOf(open: OpenCase, subject: TimelineSubject): Chronicle {
  const key = JSON.stringify([subject.user, subject.owner, subject.at]);
  const known = lastTold.get(open);
  const chronicle =
    known?.key === key ? known.chronicle : offered(open.application, 'timeline').build(open.study, subject);
  lastTold.set(open, { key, chronicle });
  return chronicle;
}

export function timelineCalls({ holder }: CallContext): Answers<TimelineCalls> {
  const replayed = () => holder.browsable().then(() => holder.withHistory());
  return {
    activity: (query) => activityPage(holder, query),
    async timeline(subject) {
      const open = await replayed();
      const { user, events, ...rest } = chronicleOf(open, subject);
      return {
        ...rest,
        user: user === null ? null : open.study.names.user(user),
        marks: events.map(({ time, lane, kind, basis }) => ({ time, lane, kind, basis })),
      };
    },
    async timelineEvents({ subject, ids }) {
      const { events } = chronicleOf(await replayed(), subject);
      return ids.slice(0, pageLimit).flatMap((id) => {
        const event = events[id];
        return event ? [{ id, ...event.describe() }] : [];
      });
    },
    async recentUsers() {
      const { study, application } = await holder.browsable();
      return offered(application, 'timeline')
        .recentUsers(study, recentLimit)
        .map((id) => userSuggestion(study, id));
    },
  };
}
