import { defaultApplication } from '../../applications.ts';
import type { CaseApplication } from '../../case/application.ts';
import { emptyReplica } from '../../case/file.ts';
import type { Study } from '../../model/application.ts';
import { defineRefusal } from '../../model/refusal.ts';
import type { Settings } from '../../model/setting.ts';
import type { Run } from '../../model/simulation.ts';
import { disclose } from '../../report/disclose.ts';
import { readGiven } from '../given-settings.ts';
import type { RunSummary } from '../results.ts';

const runGone = defineRefusal('run-gone', {
  cause: {
    en: 'That simulation, or that step of it, is no longer there.',
    ja: 'このシミュレーションの結果は、すでに破棄されています。',
  },
  wayOut: { en: 'Run it again.', ja: 'もう一度実行してください。' },
});

/** A log takes long to record, so scripts that are run after it do not push it out. */
const kept = { scripts: 8, logs: 2 };

const isLog = (run: Run) => 'close' in run;

let lastEmpty: { key: string; settings: Settings; study: Study } | undefined;

/** No case at all, under the given settings. The last one is kept, since a file's scripts all ask for it. */
export function noCase(
  typed: Record<string, string> = {},
  application: CaseApplication = defaultApplication,
): { settings: Settings; study: Study } {
  const key = JSON.stringify([application.id, typed]);
  if (lastEmpty?.key !== key) {
    const replica = emptyReplica(application.sql.tables);
    const settings = application.settings.complete(replica, readGiven(typed).given);
    lastEmpty = { key, settings, study: application.study(replica, settings) };
  }
  return lastEmpty;
}

/** The latest runs, by number, so that a host can page through them. */
export class Runs {
  readonly #runs = new Map<number, Run>();
  #last = 0;

  add(run: Run): RunSummary {
    this.#runs.set(++this.#last, run);
    const alike = [...this.#runs].filter(([, other]) => isLog(other) === isLog(run));
    for (const [id] of alike.slice(0, -(isLog(run) ? kept.logs : kept.scripts))) this.#drop(id);
    return { run: this.#last, backend: run.backend, length: run.length, notable: run.notable };
  }

  get(id: number): Run {
    const run = this.#runs.get(id);
    if (!run) throw runGone();
    return run;
  }

  detail(id: number, index: number) {
    const detail = this.get(id).detail(index);
    if (!detail) throw runGone();
    return detail;
  }

  /** The steps at which someone using the application would see the two runs differ. */
  differences(ids: [number, number]): number[] {
    const [first = [], second = []] = ids.map((id) =>
      this.get(id)
        .steps(0, Infinity, false)
        .map(({ result }) =>
          JSON.stringify(disclose(result, { language: 'en', audience: 'revealed', form: 'text' }, '')),
        ),
    );
    return first.flatMap((result, index) => (result === second[index] ? [] : [index]));
  }

  /** A run reads its case as it goes, and so ends with it. */
  clear(): void {
    for (const id of [...this.#runs.keys()]) this.#drop(id);
  }

  #drop(id: number): void {
    this.#runs.get(id)?.close?.();
    this.#runs.delete(id);
  }
}
