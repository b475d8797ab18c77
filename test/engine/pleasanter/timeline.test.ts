import { describe, expect, it } from 'vitest';
import { pleasanter } from '../../../src/engine/pleasanter/index.ts';
import { wallText } from '../../../src/engine/model/wall-time.ts';
import { dumpOf, guid, inWords, studyOf } from '../../support/case.ts';
import { installation, installations } from '../../support/samples.ts';

function told(study, subject, audience) {
  const { events, ...chronicle } = pleasanter.timeline.build(study, subject);
  const worded = events.map(({ describe: account, ...mark }) => ({
    ...mark,
    ...account(),
    at: wallText(mark.time),
  }));
  return inWords({ ...chronicle, events: worded }, 'en', audience);
}

const sample = (name) => studyOf(installation(name).inputs);
const ofKind = ({ events }, ...kinds) => events.filter(({ kind }) => kinds.includes(kind));
const log = (owner, time, more) => ({
  SessionGuid: guid(owner),
  CreatedTime: time,
  Url: '/items/5/index',
  Creator: 4,
  ...more,
});
const stored = { Key: 'ViewMode', Value: '{}', Updator: 4 };

describe('the timeline', () => {
  it('shows when Redis let a user’s own values expire, though they have been written since', async () => {
    const timeline = told(await sample('redis'), { user: 10, owner: '@10' });
    const account = timeline.lanes.findIndex(({ asked }) => asked);
    expect(timeline.lanes[account].title).toBe('Account');
    const past = ofKind(timeline, 'expiry').filter(
      ({ lane, basis }) => lane === account && basis === 'inferred',
    );
    expect(past.map(({ at, summary }) => `${at} ${summary}`)).toEqual([
      '2026-10-03 16:00:27 The values of @10 expired, unused for 1 day',
    ]);
  });

  it('follows one browser through its rotations, beside the restart and the clean-ups', async () => {
    const timeline = told(await sample('guid-cookie'), { user: 5 });
    expect(timeline.lanes.map(({ title }) => title)).toEqual(['Server', 'Account', 'browser-17']);
    expect(
      ofKind(timeline, 'login', 'restart', 'clean-up').map(({ at, kind, basis }) => `${at} ${kind} ${basis}`),
    ).toEqual([
      '2026-10-05 09:50:07 login observed',
      '2026-10-06 08:40:00 clean-up inferred',
      '2026-10-06 10:20:06 login observed',
      '2026-10-06 10:20:06 login observed',
      '2026-10-06 10:36:50 restart observed',
      '2026-10-06 10:41:54 clean-up inferred',
    ]);
    expect(ofKind(timeline, 'login').at(-1).summary).toContain('from browser-43 to browser-17');
  });

  it('does not take the time that a rotation leaves on a row for a write', async () => {
    const login = {
      Url: '/users/authenticate',
      Class: 'users',
      Method: 'authenticate',
      Creator: 0,
      Updator: 4,
    };
    const SysLogs = [log(2, '2026-10-06 09:00:00', login), log(1, '2026-10-06 09:00:01')];
    const Sessions = [{ ...stored, UpdatedTime: '2026-10-06 09:00:00.2' }];
    const study = await studyOf([dumpOf({ Sessions, SysLogs })], { pleasanter: '1.5.9.0' });
    expect(ofKind(told(study, { user: 4 }), 'write')[0].summary).toContain('ViewMode followed the login');
  });

  it('infers the clean-up that took a browser’s values, but none after a logout', async () => {
    const gone = (timeline) => ofKind(timeline, 'expiry').filter(({ basis }) => basis === 'inferred');
    expect(gone(told(await sample('guid-cookie'), { user: 4 })).map(({ at }) => at)).toEqual([
      '2026-10-05 08:40:01',
      '2026-10-06 10:41:54',
    ]);
    const loggedOut = told(await sample('lost-filters'), { user: 4 });
    expect([ofKind(loggedOut, 'logout').length, gone(loggedOut)]).toEqual([1, []]);
  });

  it('does not take an administrator’s browser for the person’s own', async () => {
    const study = await sample('false-alarms');
    const { lanes, events } = told(study, { user: 6 });
    const foreign = lanes.filter((lane) => lane.foreign);
    expect(foreign.map(({ detail }) => detail)).toEqual(['Administrator (@1), switched']);
    const there = events.filter(({ lane, kind }) => lanes[lane].foreign && kind === 'request');
    expect(new Set(there.map(({ fields }) => fields[0].value))).toEqual(
      new Set(['髙橋 陽子 (@6), by a user switch']),
    );
    expect(told(study, { user: 1 }).lanes.find(({ title }) => title === foreign[0].title).foreign).toBe(
      false,
    );
  });

  it('shows the writes of the Sessions table alone, and says what to collect', async () => {
    const Sessions = [
      { ...stored, UpdatedTime: '2026-10-06 09:30:00' },
      { ...stored, SessionGuid: guid(2) },
      {
        SessionGuid: guid(2),
        Key: 'SwitchLoginId',
        Value: 'x',
        Updator: 1,
        UpdatedTime: '2026-10-06 08:00:00',
      },
    ];
    const study = await studyOf([dumpOf({ Sessions })]);
    const { lanes, events, notices } = told(study, { owner: 'browser-1' });
    expect(lanes).toMatchObject([
      { title: 'browser-2', foreign: true },
      { title: 'browser-1', foreign: false, asked: true },
    ]);
    expect(events.filter(({ lane }) => lane === 1).map(({ at, basis }) => `${at} ${basis}`)).toEqual([
      '2026-10-06 09:00:00 observed',
      '2026-10-06 09:30:00 observed',
      '2026-10-07 09:30:00 expected',
    ]);
    expect(notices[0]).toContain('SysLogs');
    expect(pleasanter.timeline.recentUsers(study, 5)).toEqual([4]);
  });

  it('is bounded, yet reaches a moment before the newest requests', async () => {
    const start = Date.UTC(2026, 9, 1);
    const SysLogs = Array.from({ length: 7000 }, (_, index) => log(index, wallText(start + index * 60_000)));
    const study = await studyOf([dumpOf({ Sessions: [stored], SysLogs })], { zone: 'UTC+9' });
    const newest = told(study, { user: 4 });
    expect([ofKind(newest, 'request').length, newest.lanes.length, newest.later]).toEqual([3000, 22, false]);
    expect(told(study, { user: 4, at: newest.earlier }).earlier).toBeLessThan(newest.earlier);

    const first = told(study, { user: 4, at: Date.parse('2026-10-01T00:10+09:00') });
    expect(wallText(first.focus)).toBe('2026-10-01 00:10:00');
    expect([ofKind(first, 'request')[0].at, first.earlier, first.later]).toEqual([
      '2026-10-01 00:00:00',
      null,
      true,
    ]);
  });

  it.each(installations)('tags all that is private in %s', async (name) => {
    const study = await sample(name);
    const users = pleasanter.timeline.recentUsers(study, 20);
    const text = JSON.stringify(users.map((user) => told(study, { user }, 'outside')));
    expect(users.length).toBeGreaterThan(2);
    const { secret, personal } = installation(name);
    expect([...secret, ...personal].filter((each) => text.includes(each))).toEqual([]);
  });
});
