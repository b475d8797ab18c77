import { defineMessages } from '../../../model/message.ts';
import { readScript, refuse, type ReadStep } from '../../../model/script-reading.ts';
import type { RunOptions, StepResult } from '../../../model/simulation.ts';
import { code } from '../../../model/tagged.ts';
import type { AspNetStudy } from '../../study.ts';
import type { Process } from '../clock.ts';
import { itemName } from '../from-case.ts';
import { sumOf } from '../items.ts';
import { Journal } from '../journal.ts';
import { modeOn } from '../modes.ts';
import { serve } from '../module/serve.ts';
import { Visit } from '../module/visit.ts';
import { World } from '../world.ts';
import type { Operation } from './operation.ts';
import { operations } from './operations.ts';
import { requestLimit, type Asked, type Request } from './request-fields.ts';
import { configOf, setupFields } from './setup.ts';
import { usualAccess, usualOf } from './usual.ts';
import { refuseUnmatched, unmatchedIn, type Unmatched } from './what-if.ts';

const say = defineMessages('aspnet.play', {
  tooMany: {
    en: 'A script can send up to {limit, number} requests.',
    ja: '送信できるリクエストは {limit, number} 件までです。',
  },
  noBrowser: {
    en: 'No earlier step has this browser.',
    ja: 'このブラウザを使うステップが、これより前にありません。',
  },
});

type ScriptStep = ReadStep<Operation>;

/** A step, with what came of it. */
export interface Played extends ScriptStep {
  /** On the clock. */
  start: number;
  journal: Journal;
  result: StepResult;
  visits: Visit[];
}

const requestOf = ({ operation, values }: ScriptStep): Asked | undefined =>
  operation.happen ? undefined : (values as Asked);

function check(steps: ScriptStep[]): void {
  const requests = steps.flatMap((step) => requestOf(step) ?? []);
  if (sumOf(requests, ({ count }) => count) > requestLimit)
    refuse(null, 'steps', say.tooMany({ limit: requestLimit }));
  const browsers = new Set<unknown>();
  for (const [index, { values }] of steps.entries()) {
    if (values.linkFrom !== undefined && !browsers.has(values.linkFrom))
      refuse(index, 'linkFrom', say.noBrowser());
    browsers.add(values.browser);
  }
}

function* send(step: Played, index: number, request: Request): Process {
  const { world } = step.journal;
  const changed = Object.hasOwn(world.config.access, request.page)
    ? world.config.access[request.page]
    : undefined;
  const visit = new Visit(world, index, { ...request, access: changed ?? request.access });
  step.visits.push(visit);
  yield* serve(visit);
}

function* happen(step: Played, index: number): Process {
  step.result = step.operation.happen?.(step.journal, step.values, index) ?? {};
  yield step.journal.world.clock.now;
}

const itemLists = ['read', 'change', 'remove'];
const namesShown = 8;

/** Runs a script to its end. A step waits for all before it, unless its `offset` lets it overlap them. */
export function play(
  script: unknown,
  study: AspNetStudy,
  { whatIf = false, backend }: RunOptions,
): { world: World; steps: Played[]; unmatched: Unmatched } {
  const { setup, steps } = readScript(script, setupFields, operations, (field, listed) =>
    itemLists.includes(field)
      ? listed
          .slice(0, namesShown)
          .map((typed) => itemName(typed, study).label)
          .concat(listed.length > namesShown ? [code('…')] : [])
      : undefined,
  );
  const from = steps.map(({ values }) => values.from).find((each) => typeof each === 'string');
  const [usual, accessOf] = [usualOf(from, study), usualAccess(study)];
  const mode = modeOn(backend, setup.mode ?? usual.mode);
  const world = new World(configOf({ ...setup, mode }, usual, whatIf), study);
  check(steps);
  const { clock } = world;
  let start = 0;
  const played = steps.map((step, index) => {
    const { offset } = step.values;
    // Nothing overlaps a pause, so an offset after one counts from its end.
    if (typeof offset !== 'number' || steps[index - 1]?.operation.op === 'wait') {
      clock.runOut();
      start = clock.now;
    }
    start += typeof offset === 'number' ? offset : 0;
    const own: Played = { ...step, start, journal: new Journal(world), result: {}, visits: [] };
    const asked = requestOf(step);
    const request = asked && { ...asked, access: asked.access ?? accessOf(asked.page) };
    if (!request) clock.schedule(happen(own, index), start);
    else for (let copy = 0; copy < request.count; copy++) clock.schedule(send(own, index, request), start);
    return own;
  });
  clock.runOut();
  const given = steps.map(({ values }) => values);
  const unmatched = unmatchedIn(setup.whatIf, given, world);
  if (whatIf) refuseUnmatched(unmatched, given, world);
  return { world, steps: played, unmatched };
}
