import { writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import * as fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { aspnet } from '../../../../src/engine/aspnet/index.ts';
import { lockOf } from '../../../../src/engine/aspnet/locks.ts';
import { sessions } from '../../../../src/engine/aspnet/sessions.ts';
import { fileOf, inWords, studyOf } from '../../../support/case.ts';
import { cart, outOfProcess, play, request, sample, session, wait } from './play.ts';

const { lessons, scriptFor } = aspnet.simulator;

function refusalOf(...args) {
  try {
    play(...args);
  } catch (error) {
    return inWords(error.problem);
  }
  throw new Error('The script was not refused');
}

describe('lessons', () => {
  it.each(lessons.map(({ id, script }) => [id.text, JSON.parse(script.text)]))(
    '%s explains each step in both languages',
    (_, { steps, ...setup }) => {
      for (const language of ['en', 'ja']) {
        for (const whatIf of [false, true]) {
          const { details } = play(steps, setup, { language, whatIf });
          expect(details.filter(({ outcome, actions }) => outcome === '' || actions.length === 0)).toEqual(
            [],
          );
        }
      }
      if (setup.whatIf)
        expect(play(steps, setup, { whatIf: true }).results).not.toEqual(play(steps, setup).results);
    },
  );
});

describe('what if', () => {
  it('an item is flattened, reading it no longer writes the session back', () => {
    const [steps, setup] = [
      [session({ cart }), request({ read: ['cart'] })],
      { whatIf: { flatten: ['Cart'] } },
    ];
    expect(play(steps, setup).totals.bytesWritten).toBeGreaterThan(4000);
    expect(play(steps, setup, { whatIf: true }).totals.bytesWritten).toBe(0);
  });

  it('an item is flattened and its page loses its access, the script still runs', () => {
    const whatIf = { flatten: ['cart'], access: { 'page.aspx': 'False' } };
    expect(play([request({ set: { cart } })], { whatIf }, { whatIf: true }).totals.bytesWritten).toBe(0);
  });

  it('a page that writes is made ReadOnly, the loss is counted beside the saving', () => {
    const { totals } = play(
      [session(), request({ set: { n: 2 }, count: 2 })],
      { whatIf: { access: { 'page.aspx': 'ReadOnly' } } },
      { whatIf: true },
    );
    expect(totals).toMatchObject({ waitedMs: 0, lost: 2 });
  });
});

describe('a bad script', () => {
  it.each([
    [[{ op: 'get' }], {}, 'step 1, field op'],
    [[session(), request({ access: 'readonly' })], {}, 'step 2, field access'],
    [[request({ set: { cart: { size: -1 } } })], {}, 'step 1, field set'],
    [[request({ linkFrom: 'B' })], {}, 'step 1, field linkFrom'],
    [[{ op: 'session', from: 'session-1' }], {}, 'step 1, field from'],
    [[request({ count: 2000 }), request()], {}, 'field steps'],
    [[request()], { mode: 'Custom' }, 'field mode'],
    [[request()], { whatIf: { access: { 'other.aspx': 'ReadOnly' } } }, 'field whatIf.access'],
    [[session()], { whatIf: { flatten: ['n'] } }, 'field whatIf.flatten'],
  ])('%j with %j is refused at %s', (steps, setup, place) => {
    expect(refusalOf(steps, setup, { whatIf: true })).toMatchObject({ code: 'bad-script', place });
  });

  it('is refused when it would poll without end', () => {
    const steps = [session({}, { lockedFor: 0 }), request({ count: 50 })];
    expect(refusalOf(steps, { executionTimeout: 999_999_999 }).code).toBe('simulation-too-long');
  });
});

it('never lets two writers work at once, and loses no update, while no lock goes stale', async () => {
  const requests = fc.array(
    fc.record({
      offset: fc.nat(900),
      work: fc.integer({ min: 1, max: 2000 }),
      access: fc.constantFrom('True', 'ReadOnly', 'False'),
    }),
    { maxLength: 12 },
  );
  await fc.assert(
    fc.property(fc.constantFrom('InProc', ...outOfProcess), requests, (mode, all) => {
      const steps = all.map((each) => request({ ...each, ...(each.access === 'True' && { change: ['n'] }) }));
      const { lanes, last } = play([session({ n: 0 }), ...steps, request({ read: ['n'] })], { mode });
      const work = lanes
        .flatMap(({ access, spans }) => spans.filter(({ kind }) => access === 'True' && kind === 'work'))
        .sort((a, b) => a.fromMs - b.fromMs);
      expect(work.filter(({ fromMs }, at) => at > 0 && fromMs < work[at - 1].toMs)).toEqual([]);
      expect(last.read.n).toBe(String(work.length - 1));
    }),
    { seed: 9, numRuns: 60 },
  );
});

describe('from a case', () => {
  it.each(['ASPState.sql', 'dump.rdb', 'CoreSessionCache.csv'])(
    'fetches each session of %s at the size that it is stored in',
    async (file) => {
      const study = await studyOf([sample(file)]);
      const all = sessions(study.replica, 'WHERE s.items > 0');
      expect(all.length).toBeGreaterThan(3);
      for (const captured of all) {
        const entries = [...study.replica.entries({ owner: captured.owner })].filter(
          ({ details }) => details.session === captured.id,
        );
        const script = scriptFor(entries, study);
        expect(JSON.stringify(script)).not.toContain(captured.owner);
        const { results } = play(
          [...script.steps, request({ enumerate: true })],
          { mode: undefined },
          { study },
        );
        // A hash's field names travel too, though they are not part of its stored size.
        const names = /^provider-[12]/.test(captured.layout) ? entries.map(({ key }) => key).join('') : '';
        expect([captured.id, results.at(-1).bytesRead]).toEqual([
          captured.id,
          captured.storedSize + Buffer.byteLength(names),
        ]);
      }
    },
  );

  it("follows a site's web.config and pages where the script is silent", async () => {
    const state = '<sessionState mode="StateServer" cookieless="true" timeout="5" />';
    const site = dirname(
      fileOf('web.config', `<configuration><system.web>${state}</system.web></configuration>`),
    );
    writeFileSync(join(site, 'List.aspx'), '<%@ Page Language="C#" EnableSessionState="ReadOnly" %>');
    const study = await studyOf([site]);
    const steps = [request({ page: '/list.aspx' }), request({ page: 'List.aspx', access: 'True' }), wait(6)];
    expect(play(steps, { mode: undefined }, { study })).toMatchObject({
      store: 'StateServer',
      lanes: [{ access: 'ReadOnly' }, { access: 'True' }],
      results: [{ redirects: 1 }, { redirects: 0 }, { removed: 1 }],
    });
  });

  it('keeps a captured lock and expiry only when asked', async () => {
    const study = await studyOf([sample('ASPState.sql')]);
    const all = sessions(study.replica, '');
    const run = ({ owner }, asCaptured) =>
      play([{ op: 'session', from: owner, asCaptured }, wait(1), request()], {}, { study });
    const [stale, expired] = [
      all.find((each) => lockOf(study, each).isStale && !study.isExpired(each)),
      all.find((each) => study.isExpired(each)),
    ];
    expect([run(stale, true).last.polls, run(stale, false).last.polls]).toEqual([1, 0]);
    expect([run(expired, true).last.isNew, run(expired, false).last.isNew]).toEqual([true, false]);
  });
});
