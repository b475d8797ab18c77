import { setTimeout as sleep } from 'node:timers/promises';
import { expect, test } from 'vitest';
import { Replayer } from '../../../../src/engine/api/history/replayer.ts';
import { opened, week } from './weeks.ts';

/** A replay that goes on until it is told to end. */
function endless() {
  const state = { starts: [], isOver: false };
  const replayer = new Replayer(
    function* (reach) {
      state.starts.push(reach);
      while (reach === 'whole' && !state.isOver) yield 0.5;
    },
    () => undefined,
  );
  return { state, replayer };
}

test('other work, and the recent days, get their turn during a long replay', async () => {
  const { state, replayer } = endless();
  const whole = replayer.finish('whole');
  await sleep(30);
  await replayer.finish('recent');
  expect(replayer.stateOf('whole')).toEqual({ state: 'running', done: 0.5 });
  state.isOver = true;
  await whole;
  expect(replayer.stateOf('whole')).toEqual({ state: 'done', done: 1 });
});

test('a stopped replay refuses those who wait, and goes on from where it was', async () => {
  const { state, replayer } = endless();
  const whole = replayer.finish('whole');
  await sleep(30);
  replayer.stop();
  await expect(whole).rejects.toMatchObject({ problem: { code: { text: 'replay-stopped' } } });
  expect(replayer.stateOf('whole').state).toBe('stopped');
  state.isOver = true;
  await replayer.finish('whole');
  expect(state.starts).toEqual(['whole']);
});

test('a corrected setting starts the replay again', async () => {
  const { ask } = await opened(week('ordinary').inputs);
  const before = await ask('incidentGroups');
  expect((await ask('replayState')).whole.state).toBe('done');
  await ask('correct', { name: 'Session.RetentionPeriod', value: '100000' });
  expect((await ask('replayState')).whole.state).toBe('waiting');
  expect(await ask('incidentGroups')).not.toEqual(before);
});
