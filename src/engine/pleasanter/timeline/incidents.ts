import { defineMessages } from '../../model/message.ts';
import { plain } from '../../model/tagged.ts';
import type { TimelineEvent } from '../../model/timeline.ts';
import { field } from '../catalog/values/wording.ts';
import { incidentOf } from '../historian/incidents.ts';
import type { Ledger } from '../history/ledger.ts';
import { lossesIn, type Loss } from '../investigation/incidents.ts';

const say = defineMessages('timeline.incident', {
  summary: { en: '{what}. Cause: {why}', ja: '{what}（原因：{why}）' },
  summaryOn: { en: '{what} on {site}. Cause: {why}', ja: '{site}：{what}（原因：{why}）' },
  preventable: { en: 'Preventable', ja: '設定による防止' },
  answer: {
    en: '{preventable, select, true {Yes, by a change of set-up} other {No fault of the set-up, or of more than one setting}}',
    ja: '{preventable, select, true {設定の変更で防止できます} other {仕様どおりの動作か、複数の原因が重なったものです}}',
  },
});

/** Each of the person's losses that `laneOf` has a place for: the lane of the request at which they met it. */
export function incidentEvents(
  ledger: Ledger,
  userId: number | null,
  laneOf: (loss: Loss) => number | undefined,
): TimelineEvent[] {
  return lossesIn(ledger).flatMap((loss) => {
    const lane = loss.userId === userId ? laneOf(loss) : undefined;
    if (lane === undefined) return [];
    function describe() {
      const { what, why, site, preventable, question } = incidentOf(ledger.plan.study, loss);
      return {
        summary: site ? say.summaryOn({ what, site, why }) : say.summary({ what, why }),
        fields: [field(say.preventable(), say.answer({ preventable: plain(String(preventable)) }))],
        question,
      };
    }
    return {
      time: loss.time,
      lane,
      kind: 'incident',
      basis: loss.certain ? 'observed' : 'inferred',
      describe,
    };
  });
}
