import { second } from '../../model/wall-time.ts';
import { lockSql, usualLimit } from '../locks.ts';
import { longestWait } from './replays.ts';
import { outOfProcess, request, Stage, type Replay } from './stage.ts';

/** The user's next pages meet a captured lock that has time left to run. Nobody is there to release it. */
export const heldLock: Replay = (inquiry) => {
  const { executionTimeout } = inquiry.study;
  const { age, stale, held } = lockSql(inquiry.study);
  const running = `(${stale} OR ${held}) AND ${age} < ${String(executionTimeout)}`;
  const oldest = inquiry.count(running, `max(${age})`);
  if (oldest === 0 || executionTimeout - oldest > longestWait) return undefined;
  const stage = new Stage(inquiry, outOfProcess, `${running} AND ${age} = ${String(oldest)}`);
  const steps = [
    { ...stage.session, lockedFor: Math.round(oldest / second) },
    request(stage.reader, stage.glance),
    request(stage.reader, stage.glance),
  ];
  const shorter = executionTimeout > usualLimit && { whatIf: { executionTimeout: usualLimit / second } };
  return { ...stage.settings, ...shorter, steps };
};
