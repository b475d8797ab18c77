import { describe, expect, it } from 'vitest';
import { outOfProcess, play, request, session, wait } from './play.ts';

const read = (fields) => request({ read: ['n'], ...fields });
/** What a later request reads of `n`, which starts as 1. */
const after = (steps, setup, fields) => play([session(), ...steps, read(fields)], setup).last.read.n;

describe.each(['InProc', ...outOfProcess])('%s', (mode) => {
  const live = mode === 'InProc';

  it(`${live ? 'loses' : 'keeps'} a session when the application restarts, and on another server`, () => {
    const n = live ? 'null' : '1';
    expect([after([{ op: 'restart' }], { mode }), after([], { mode }, { server: 2 })]).toEqual([n, n]);
    expect(after([{ op: 'restart', server: 2 }], { mode })).toBe('1');
    expect(after([], { mode, samePath: false }, { server: 2 })).toBe('null');
  });

  it('survives a restart of the store only on disk', () => {
    const restart = [{ op: 'restart', what: 'store' }];
    expect(after(restart, { mode })).toBe(live || mode === 'StateServer' ? 'null' : '1');
    expect(after(restart, { mode, volatile: true })).toBe('null');
  });

  it(`${live ? 'takes' : 'fails to save'} an unserializable value`, () => {
    const { last, sessions } = play(
      [session(), request({ set: { db: { size: 10, kind: 'unserializable' } } })],
      { mode },
    );
    expect(last).toMatchObject({ status: live ? 'ok' : 'error', saved: live });
    expect(sessions[0].locked).toBe(false);
  });

  it.each([{ access: 'ReadOnly' }, { throws: true }])(
    `${live ? 'keeps' : 'loses'} a change made with %o`,
    (fields) => {
      const write = request({ set: { n: 2 }, ...fields });
      expect(after([write], { mode })).toBe(live ? '2' : '1');
      expect(play([session(), write], { mode }).last.lost).toBe(!live);
      expect(play([session({}), write, read()], { mode }).last.read.n).toBe('null');
    },
  );

  it(`${live ? 'runs' : 'never runs'} Session_End`, () => {
    expect(play([session(), wait(22)], { mode }).last).toMatchObject({ removed: 1, sessionEnd: live });
    expect(play([session(), request({ abandon: true })], { mode }).last.sessionEnd).toBe(live);
  });
});

describe('a save after the lock was taken over', () => {
  const takeOver = (mode, work) =>
    play(
      [
        session(),
        request({ work: 120_000, set: { n: 2 } }),
        request({ offset: 5000, work, set: { other: 1 } }),
        request({ read: ['n', 'other'] }),
      ],
      { mode },
    );

  it.each(['SQLServer', 'Redis', 'Redis5'])('is ignored by %s, with no error', (mode) => {
    for (const work of [100, 60_000]) {
      const { results, last, details } = takeOver(mode, work);
      expect(results[1]).toMatchObject({ status: 'ok', saved: false, lost: true });
      expect(details[1].outcome).toContain('ignores the save');
      expect(last.read).toEqual({ n: '1', other: '1' });
    }
  });

  it('is ignored by StateServer if the session is locked just then, and otherwise overwrites', () => {
    expect(takeOver('StateServer', 60_000).last.read).toEqual({ n: '1', other: '1' });
    const { last, results } = takeOver('StateServer', 100);
    expect(last.read).toEqual({ n: '2', other: 'null' });
    expect([results[1].lost, results[2].lost]).toEqual([false, true]);
  });

  it('is ignored by InProc, whose objects have changed all the same', () => {
    const { last, results } = takeOver('InProc', 100);
    expect(results[1]).toMatchObject({ saved: false, lost: false });
    expect(last.read).toEqual({ n: '2', other: '1' });
  });

  it('needs no rival in Redis, where the lock lapses by itself', () => {
    const slow = [request({ work: 120_000, set: { n: 2 } })];
    expect([after(slow, { mode: 'Redis' }), after(slow)]).toEqual(['1', '2']);
  });

  it('is matched by an Abandon that is ignored', () => {
    expect(after([request({ work: 120_000, abandon: true }), request({ offset: 5000 })])).toBe('1');
  });
});

describe('expiry', () => {
  it('in SQL Server waits for the job, and until then a request revives the row', () => {
    expect([after([wait(20.5)]), after([wait(21)]), after([wait(600)], { cleanupJob: false })]).toEqual([
      '1',
      'null',
      '1',
    ]);
  });

  it.each(['InProc', 'StateServer', 'Redis', 'Core'])('in %s comes with the timeout', (mode) => {
    expect([after([wait(19.9)], { mode }), after([wait(20.1)], { mode })]).toEqual(['1', 'null']);
  });
});
