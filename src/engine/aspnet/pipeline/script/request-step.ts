import { common } from '../../../../../resources/texts/common.ts';
import { defineMessages, just } from '../../../model/message.ts';
import type { Action, Step } from '../../../model/simulation.ts';
import { plain } from '../../../model/tagged.ts';
import { sumOf } from '../items.ts';
import { isWorse, type Journal } from '../journal.ts';
import type { Visit } from '../module/visit.ts';
import { costOf, rounded } from './traffic.ts';

const say = defineMessages('aspnet.step', {
  took: { en: 'Takes {time, number} ms. {headline}', ja: '所要時間は {time, number} ms です。{headline}' },
  waited: {
    en: 'Takes {time, number} ms, of which {waited, number} ms waiting for the lock. {headline}',
    ja: '所要時間は {time, number} ms で、うち {waited, number} ms はロック待ちです。{headline}',
  },
  copy: { en: 'Request {number} of {count}: {outcome}', ja: '{count} 件中 {number} 件目：{outcome}' },
  at: { en: '{time, number} ms: {text}', ja: '{time, number} ms：{text}' },
  more: common.more,
});

const [copiesShown, notesShown] = [3, 100];

function outcomeOf({ startMs, endMs, cost, headline = just([]) }: Visit) {
  const params = { time: Math.round(endMs - startMs), waited: Math.round(cost.waitedMs), headline };
  return (cost.waitedMs > 0 ? say.waited : say.took)(params);
}

const numbered = (visit: Visit, visits: Visit[]) =>
  say.copy({ number: visits.indexOf(visit) + 1, count: visits.length, outcome: outcomeOf(visit) });

/** The copy that fared worst, and among equals the one that ended last. */
export const worstOf = (visits: Visit[]): Visit | undefined =>
  visits.toSorted(
    (a, b) => Number(isWorse(b.tone, a.tone)) - Number(isWorse(a.tone, b.tone)) || b.endMs - a.endMs,
  )[0];

/** Costs are summed over the copies of a request; the rest is that of the worst. */
export function requestStep(visits: Visit[], worst: Visit): Pick<Step, 'outcome' | 'tone' | 'result'> {
  const { status, id, isNew, dirty, saved, lost, sessionEnd, values, tone, world } = worst;
  return {
    outcome: visits.length > 1 ? numbered(worst, visits) : outcomeOf(worst),
    tone: tone === 'plain' && worst.polls > 0 ? 'notable' : tone,
    result: {
      status: plain(status),
      sessionId: id?.label ?? null,
      isNew,
      sessionStart: isNew && world.config.sessionStart && world.config.mode !== 'Core',
      sessionEnd,
      dirty,
      saved,
      lost,
      durationMs: rounded(Math.max(...visits.map(({ startMs, endMs }) => endMs - startMs))),
      polls: sumOf(visits, ({ polls }) => polls),
      redirects: sumOf(visits, ({ redirects }) => redirects),
      ...costOf(visits),
      values,
    },
  };
}

const action = (title: Action['title'], commands: Action['commands'] = []): Action => ({
  title,
  commands,
  considered: [],
  omitted: 0,
});

export function actionsOf({ notes }: Journal, timed: boolean): Action[] {
  const all = notes.map(({ at, text, command }) =>
    action(timed ? say.at({ time: Math.round(at), text }) : text, command && [command]),
  );
  const omitted = all.length - notesShown;
  return omitted > 0 ? all.toSpliced(notesShown / 2, omitted, action(say.more({ count: omitted }))) : all;
}

/** The first few copies and the worst. */
export function requestActions(visits: Visit[], worst: Visit): Action[] {
  if (visits.length === 1) return actionsOf(worst, true);
  const shown = [...new Set([...visits.slice(0, copiesShown), worst])];
  const actions = shown.flatMap((visit) => [action(numbered(visit, visits)), ...actionsOf(visit, true)]);
  return shown.length < visits.length
    ? [...actions, action(say.more({ count: visits.length - shown.length }))]
    : actions;
}
