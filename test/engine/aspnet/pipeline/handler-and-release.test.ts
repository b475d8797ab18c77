import { describe, expect, it } from 'vitest';
import { cart, outOfProcess, play, request, session } from './play.ts';

const items = { n: 7, s: 'text', nothing: null, cart, colour: { size: 150, kind: 'struct' } };
const on = (fields, setup) => play([session(items), request(fields)], setup).last;

describe('in the handler', () => {
  it('deserializes only what is read, or everything for a loop, which does not dirty', () => {
    expect(on({ read: ['n'] }).bytesDeserialized).toBe(5);
    expect(on({ set: { cart } }).bytesDeserialized).toBe(0);
    expect(on({ enumerate: true })).toMatchObject({
      bytesDeserialized: 5 + 6 + 1 + 4000 + 150,
      dirty: false,
    });
    expect(on({ read: ['cart'] }, { mode: 'InProc' }).bytesDeserialized).toBe(0);
  });

  it('copies unread items as bytes, so that only those read cost BinaryFormatter time', () => {
    const setup = { roundTripMs: 0, networkMbps: 1e6, formatterMBps: 1 };
    expect(on({ set: { n: 1 } }, setup).durationMs).toBeCloseTo(100, 0);
    expect(on({ read: ['cart'] }, setup).durationMs).toBeCloseTo(108, 0);
  });

  it.each([
    [{ read: ['n', 's', 'nothing', 'absent'] }, false],
    [{ read: ['CART'] }, true],
    [{ read: ['colour'] }, true],
    [{ set: { n: 7 } }, true],
    [{ remove: ['n'] }, true],
    [{ clear: true }, true],
  ])('after %j, the session is dirty: %s', (fields, dirty) => {
    const { bytesWritten, ...result } = on(fields);
    expect(result).toMatchObject({ dirty, saved: dirty, roundTrips: 2 });
    expect(bytesWritten > 0).toBe(dirty);
  });

  it('in Redis to 4.x, saves only the dirty items, and takes a struct as clean', () => {
    expect(on({ set: { n: 8 } }, { mode: 'Redis' }).bytesWritten).toBe(1 + 54);
    expect(on({ read: ['colour'] }, { mode: 'Redis' }).dirty).toBe(false);
    expect(on({ read: ['cart'] }, { mode: 'Redis' }).bytesWritten).toBe(4 + 4000);
    expect(on({ set: { n: 8 } }, { mode: 'Redis5' }).bytesWritten).toBeGreaterThan(4150);
  });

  it('in ASP.NET Core, loads only on use, writes only after a change, and minds the case of a name', () => {
    const mode = 'Core';
    expect(on({}, { mode })).toMatchObject({ roundTrips: 1, bytesRead: 0 });
    expect(on({ read: ['cart', 'N'] }, { mode })).toMatchObject({ saved: false, read: { N: 'null' } });
    expect(on({ remove: ['n'], throws: true }, { mode }).saved).toBe(true);
  });

  it('sizes a blob as the framework writes it', () => {
    const blob = '14000000 01 00 02000000 FFFFFFFF 016E 0173 05000000 0A000000 0207000000 0103E38182 FF';
    expect(play([request({ set: { n: 7, s: 'あ' } })]).last.bytesWritten).toBe(
      blob.replaceAll(' ', '').length / 2,
    );
  });
});

describe('after the handler', () => {
  it('stores a new session only if it is dirty, used a static object, or has Session_Start', () => {
    const stored = (fields, setup) => play([request(fields)], setup).sessions.length;
    expect([stored({ read: ['n'] }), stored({ timeout: 5 })]).toEqual([0, 0]);
    expect([
      stored({ set: { n: 1 } }),
      stored({ staticObject: true }),
      stored({}, { sessionStart: true }),
    ]).toEqual([1, 1, 1]);
  });

  it.each(['True', 'ReadOnly'])(
    'deletes an abandoned session with access %s, and the browser keeps its id',
    (access) => {
      const steps = [session(), request({ access, abandon: true, set: { n: 2 } })];
      expect(play(steps).sessions).toEqual([]);
      expect(play([...steps, request({ read: ['n'] })]).last).toMatchObject({
        sessionId: 'id-1',
        isNew: true,
        read: { n: 'null' },
      });
    },
  );

  it('stores nothing of a session abandoned in its first request', () => {
    expect(play([request({ abandon: true, set: { n: 1 } })])).toMatchObject({
      sessions: [],
      totals: { roundTrips: 0 },
    });
  });

  it('saves for ReadOnly only a new session, in cookie mode, with Session_Start', () => {
    const write = request({ access: 'ReadOnly', set: { n: 2 } });
    expect(play([write], { sessionStart: true }).last.saved).toBe(true);
    expect(play([write]).last.saved).toBe(false);
    expect(play([write], { sessionStart: true, cookieless: 'UseUri' }).last.saved).toBe(false);
    expect(play([session(), write], { sessionStart: true }).last.saved).toBe(false);
  });

  it('saves a stored session for a static object or another Timeout', () => {
    expect(
      [{ staticObject: true }, { timeout: 60 }, { timeout: 20 }].map((fields) => on(fields).saved),
    ).toEqual([true, true, false]);
    expect(play([session(), request({ timeout: 60 })]).sessions[0].expiresAt).toMatch(/T10:00:00/);
  });

  it.each(outOfProcess)('in %s, only unlocks after an error, still in one call', (mode) => {
    const { last, sessions } = play([session(), request({ set: { n: 2 }, throws: true })], { mode });
    expect(last).toMatchObject({ status: 'error', saved: false, roundTrips: 2, bytesWritten: 0 });
    expect(sessions[0].locked).toBe(false);
  });
});
