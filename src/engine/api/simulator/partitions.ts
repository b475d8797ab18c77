import { setImmediate as nextTurn } from 'node:timers/promises';
import { applications, defaultApplication } from '../../applications.ts';
import type { Study } from '../../model/application.ts';
import type { Partitioner, PartitionReport, Placement, Repartition } from '../../model/partition.ts';
import { defineRefusal } from '../../model/refusal.ts';
import { plain } from '../../model/tagged.ts';
import type { CaseApplication } from '../../case/application.ts';
import type { OpenCase } from '../open-case.ts';
import { cancelled } from '../problems.ts';
import { noCase } from './runs.ts';

/** As much of the case's holder as is needed here. */
interface Holder {
  readonly current: OpenCase | undefined;
  readonly case: OpenCase;
}

const noPartitions = defineRefusal('no-partitions', {
  cause: {
    en: 'The case holds the sessions of {name}, which does not spread them over several stores.',
    ja: 'このケースは {name} のもので、セッションを複数の保存先に分割する仕組みはありません。',
  },
  wayOut: {
    en: 'Open ASPState tables, or a dump of the ASP.NET Redis provider.',
    ja: 'ASPState のテーブルか、ASP.NET の Redis プロバイダのダンプを開いてください。',
  },
});

function partitionerOf({ simulator, name }: CaseApplication): Partitioner<Study> {
  if (!simulator.partitioner) throw noPartitions({ name: plain(name) });
  return simulator.partitioner;
}

/** An id that is typed needs no case. */
export function placeId(id: string, change: Repartition, { current }: Holder): Placement {
  if (current?.application.simulator.partitioner)
    return partitionerOf(current.application).place(id, change, current.study);
  const application = applications.find(({ simulator }) => simulator.partitioner) ?? defaultApplication;
  return partitionerOf(application).place(id, change, noCase({}, application).study);
}

/** Counts a batch at a time, with other calls answered in between. A survey ends the one before it. */
export class PartitionSurveys {
  #latest = 0;

  stop(): void {
    this.#latest++;
  }

  async run(change: Repartition, holder: Holder): Promise<PartitionReport> {
    const [open, own] = [holder.case, ++this.#latest];
    const survey = partitionerOf(open.application).survey(change, open.study);
    for (let batch = survey.next(); ; batch = survey.next()) {
      if (batch.done) return batch.value;
      await nextTurn();
      if (own !== this.#latest || holder.current !== open) throw cancelled();
    }
  }
}
