import { askingFor, changesIn } from '../../model/advice.ts';
import { defineMessages, duration, type Message } from '../../model/message.ts';
import { cures } from '../cures.ts';
import type { Plan } from '../history/plan.ts';
import type { Cure } from '../investigation/causes/define.ts';
import type { Loss } from '../investigation/incidents.ts';

const say = defineMessages('prevention.extent', {
  retention: askingFor([cures.retention()], {
    en: 'Raise RetentionPeriod in Session.json, which was {retention}.',
    ja: 'Session.json の RetentionPeriod（当時 {retention}）を長くします。',
  }),
  or: { en: 'Or: {cure}', ja: 'または、{cure}' },
  some: askingFor(({ cure }) => changesIn(cure as Message), {
    en: '{cure} That alone would have prevented {count, number} of the {total, number}.',
    ja: '{cure}（これだけで防げるのは {total, number} 件中 {count, number} 件）',
  }),
});

/** A cause lists the cures for every set-up, and some are no change to this one. */
function isChange(plan: Plan, cure: Cure, time: number): boolean {
  const { clock } = plan.study;
  if (cure === 'database') return plan.storeAt(time) === 'redis';
  return cure !== 'zone' || clock.toDatabase(clock.fromApplication(time)) !== time;
}

/** `losses` is oldest first. */
export function preventionsOf(plan: Plan, losses: Pick<Loss, 'time' | 'cures'>[]): Message[] {
  const counts = new Map<Cure, number>();
  for (const loss of losses) for (const cure of loss.cures) counts.set(cure, (counts.get(cure) ?? 0) + 1);
  const time = losses[losses.length >> 1]?.time ?? 0;
  const retention = duration(plan.studyAt(time).clock.retention);
  return [...counts]
    .filter(([cure]) => counts.size === 1 || isChange(plan, cure, time))
    .sort(([, a], [, b]) => b - a)
    .map(([name, count], index) => {
      const change = name === 'retention' ? say.retention({ retention }) : cures[name]();
      const cure = index === 0 ? change : say.or({ cure: change });
      return count === losses.length ? cure : say.some({ cure, count, total: losses.length });
    });
}
