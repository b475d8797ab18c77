import { describe, expect, it } from 'vitest';
import { endsOf, outOfProcess, play, request, session, wait } from './play.ts';

const planted = 'abcdefghijklmnopqrstuvwx';

describe('ids', () => {
  it('reads the id from the cookie, and takes a malformed one as none', () => {
    expect(play([session(), request()]).last).toMatchObject({ sessionId: 'id-1', isNew: false });
    expect(play([session(), request({ id: 'Not-An-Id' })]).last).toMatchObject({
      sessionId: 'id-2',
      isNew: true,
      roundTrips: 0,
    });
  });

  it('gives a request with no id an unstored session, which locks nothing', () => {
    const run = play([request({ count: 2, set: { n: 1 } })]);
    expect(endsOf(run)).toEqual([0.1, 0.1]);
    expect(run.lanes).toMatchObject([
      { roundTrips: 1, lost: true },
      { roundTrips: 1, lost: false },
    ]);
    expect(run.sessions.map(({ id }) => id)).toEqual(['id-1', 'id-2']);
  });

  it('withdraws the cookie until something is saved', () => {
    const { results } = play([request(), request(), request({ set: { n: 1 } }), request()]);
    expect(results.map(({ sessionId }) => sessionId)).toEqual(['id-1', 'id-2', 'id-3', 'id-3']);
  });

  it.each([
    [true, 3],
    [false, 4],
  ])('redirects in URL mode, storing a placeholder first if regeneration is %s', (on, roundTrips) => {
    const setup = { cookieless: 'UseUri', regenerateExpiredSessionId: on };
    expect(play([request()], setup).last).toMatchObject({ redirects: 1, isNew: true, roundTrips });
    expect(play([request({ access: 'ReadOnly' })], setup).sessions).toHaveLength(on ? 1 : 0);
  });

  it.each([
    ['UseCookies', true, 'True', planted, 1],
    ['UseCookies', true, 'ReadOnly', planted, 0],
    ['UseUri', true, 'True', 'id-1', 1],
    ['UseUri', true, 'ReadOnly', 'id-1', 1],
    ['UseUri', false, 'True', planted, 1],
    ['UseUri', false, 'ReadOnly', planted, 0],
    ['AutoDetect', true, 'True', planted, 1],
    ['UseDeviceProfile', true, 'True', planted, 1],
    ['UseDeviceProfile', true, 'ReadOnly', 'id-1', 1],
  ])(
    'with an unknown id under %s, regeneration %s and access %s, goes on as %s',
    (cookieless, on, access, id, stored) => {
      const steps = [{ op: 'browser', cookies: 'unsupported' }, request({ id: planted, access })];
      const { last, sessions } = play(steps, { cookieless, regenerateExpiredSessionId: on });
      expect(last).toMatchObject({ sessionId: id, isNew: true, redirects: id === planted ? 0 : 1 });
      expect(sessions.map((each) => each.id)).toEqual(stored ? [id] : []);
    },
  );

  it.each([
    ['UseCookies', 'refused', 0, false],
    ['UseUri', 'accepted', 1, true],
    ['UseDeviceProfile', 'accepted', 0, true],
    ['UseDeviceProfile', 'refused', 0, false],
    ['UseDeviceProfile', 'unsupported', 1, true],
    ['AutoDetect', 'accepted', 1, true],
    ['AutoDetect', 'refused', 2, true],
  ])(
    'under %s, redirects a browser with cookies %s %i times; keeps its session: %s',
    (cookieless, cookies, redirects, keeps) => {
      const { results, last } = play(
        [{ op: 'browser', cookies }, request({ set: { n: 1 } }), request({ read: ['n'] })],
        { cookieless },
      );
      expect(results[1].redirects).toBe(redirects);
      expect(last).toMatchObject({ redirects: 0, read: { n: keeps ? '1' : 'null' } });
    },
  );

  it('shares a live session through a link, but not an expired one, and loses it by an address without the id', () => {
    const [follow, setup] = [request({ browser: 'B', linkFrom: 'A', read: ['n'] }), { cookieless: 'UseUri' }];
    expect(play([session(), follow], setup).last).toMatchObject({ sessionId: 'id-1', read: { n: '1' } });
    expect(play([session(), wait(30), follow], setup).last.sessionId).toBe('id-2');
    expect(play([session(), follow]).last.read.n).toBe('null');
    expect(play([session(), request({ bareUrl: true })], setup).last.sessionId).toBe('id-2');
  });

  it('runs Session_Start for an unstored session and a placeholder, once', () => {
    const { results } = play([request(), request(), request({ id: planted }), request()], {
      sessionStart: true,
    });
    expect(results.map(({ sessionStart }) => sessionStart)).toEqual([true, false, true, false]);
  });
});

describe('requests without a session', () => {
  const image = (fields) => request({ access: 'False', ...fields });

  it('renew the expiry in one call, whoever holds the lock, and do nothing without an id', () => {
    expect(play([session(), request({ work: 5000 }), image({ offset: 10 })]).last).toMatchObject({
      roundTrips: 1,
      waitedMs: 0,
    });
    expect(play([image()]).last).toMatchObject({ roundTrips: 0, sessionId: null });
  });

  it.each([
    ['built-in', 1, '1'],
    ['skip', 0, 'null'],
    ['skip-recent', 1, '1'],
  ])('with the id manager %s, make %i calls', (idManager, calls, n) => {
    const { results, last } = play([session(), wait(15), image(), wait(15), request({ read: ['n'] })], {
      idManager,
    });
    expect([results[2].roundTrips, last.read.n]).toEqual([calls, n]);
  });

  it('can be spared within 30 seconds of the last call', () => {
    const { results } = play([session(), request(), image(), wait(0.5), image()], {
      idManager: 'skip-recent',
    });
    expect([results[2].roundTrips, results[4].roundTrips]).toEqual([0, 1]);
  });

  it('fail if they use Session, as all do when the mode is Off', () => {
    expect(play([session(), image({ read: ['n'] })]).last.status).toBe('error');
    expect(play([request({ set: { n: 1 } })], { mode: 'Off' }).last.status).toBe('error');
  });
});

describe('locks', () => {
  it.each(['InProc', ...outOfProcess])(
    'in %s, end three parallel writers at 0.1, 0.6 and 1.1 s, and readers together',
    (mode) => {
      const writers = play([session(), request({ count: 3, change: ['n'] }), request({ read: ['n'] })], {
        mode,
      });
      expect(endsOf(writers).slice(0, 3)).toEqual([0.1, 0.6, 1.1]);
      expect(writers.last.read.n).toBe('4');
      expect(endsOf(play([session(), request({ count: 3, access: 'ReadOnly' })], { mode }))).toEqual([
        0.1, 0.1, 0.1,
      ]);
    },
  );

  it('make a reader wait for a writer, but not a writer for a reader', () => {
    expect(endsOf(play([session(), request(), request({ access: 'ReadOnly', offset: 0 })]))).toEqual([
      0.1, 0.6,
    ]);
    expect(endsOf(play([session(), request({ access: 'ReadOnly' }), request({ offset: 0 })]))).toEqual([
      0.1, 0.1,
    ]);
  });

  it('count a lock cookie for each writer alone', () => {
    const { told } = play([session(), request(), request({ access: 'ReadOnly' }), request()]);
    expect(told.map((text) => /lock cookie (\d)/.exec(text)?.[1])).toEqual([undefined, '2', undefined, '3']);
  });

  it('are polled from the first try, and go to whoever polls first', () => {
    const run = play([session(), request({ work: 700 }), request({ offset: 100 }), request({ offset: 200 })]);
    expect(endsOf(run)).toEqual([0.7, 1.2, 0.9]);
    expect(run.lanes[1].triesMs).toEqual([100, 600]);
  });

  it('are renewed by every fetch, a reader’s too', () => {
    const steps = [session(), wait(15), request({ access: 'ReadOnly' }), wait(15), request({ read: ['n'] })];
    expect(play(steps).last.read.n).toBe('1');
  });

  it('are freed at executionTimeout, and taken at the next poll', () => {
    expect(endsOf(play([session({ n: 1 }, { lockedFor: 109 }), request()]))).toEqual([1.6]);
    expect(endsOf(play([session({ n: 1 }, { lockedFor: 108.9 }), request()]))).toEqual([2.1]);
  });

  it('time out a request that waits past its own executionTimeout, unless debug is on', () => {
    const steps = [session(), request({ count: 3, work: 4000 })];
    const failures = (debug) => play(steps, { executionTimeout: 5, debug }).lanes.map(({ failed }) => failed);
    expect(failures(false)).toEqual([false, false, true]);
    expect(play(steps, { executionTimeout: 5 }).last.status).toBe('timed-out');
    expect(failures(true)).toEqual([false, false, false]);
  });

  it('fail the 51st waiter of a session in one process', () => {
    const crowd = (count, setup, more = []) =>
      play([session(), request(), request({ count, offset: 1 }), ...more], setup);
    expect(crowd(50).totals.failed).toBe(0);
    expect(crowd(51)).toMatchObject({ totals: { failed: 1 }, last: { status: 'queue-full' } });
    expect(crowd(51, { queueLimit: 0 }).totals.failed).toBe(0);
    expect(crowd(50, {}, [request({ offset: 1, server: 2 })]).totals.failed).toBe(0);
  });

  it.each([{ allowConcurrentRequests: true }, { mode: 'Core' }])(
    'are absent with %o, and the last writer wins',
    (setup) => {
      const run = play([session(), request({ count: 3, change: ['n'] }), request({ read: ['n'] })], setup);
      expect(endsOf(run).slice(0, 3)).toEqual([0.1, 0.1, 0.1]);
      expect([run.last.read.n, run.totals.lost]).toEqual(['2', 2]);
    },
  );

  it('cost two round trips for a writer, one for the others, and one for each poll', () => {
    const steps = [
      session(),
      ...['True', 'ReadOnly', 'False'].map((access) => request({ access })),
      request({ count: 3 }),
    ];
    expect(play(steps).lanes.map(({ roundTrips }) => roundTrips)).toEqual([2, 1, 1, 2, 3, 4]);
    expect(play(steps, { mode: 'InProc' }).totals.roundTrips).toBe(0);
  });
});
