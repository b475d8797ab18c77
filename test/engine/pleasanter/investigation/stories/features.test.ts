import { existsSync } from 'node:fs';
import { join } from 'node:path';
import * as fc from 'fast-check';
import { expect, it } from 'vitest';
import { pleasanter } from '../../../../../src/engine/pleasanter/index.ts';
import { inWords } from '../../../../support/case.ts';
import { ask } from '../ask.ts';
import { lived, savedViews } from '../lived.ts';

const site = { siteId: 5 };
const link = { ...site, table: 'Results_Source7' };
const page = (url, more) => ({ op: 'request', url, kind: 'page', ...more });
const list = { op: 'open-list', ...site };
const api = (action) => ({ op: 'api', action, body: { SessionKey: 'k', SessionValue: 'v' } });
const attach = (action, file) => ({ op: 'attachment', action, ...site, file });
const isFiltered = ({ view }) => /"(?:Search|Own|ClassA)"/.test(view.text);
const isOk = ({ status }) => status === 200;
const holds = (key) => (_, life) => life.lastRead.includes(key);

/** A table's save type is changed on its screen, by an administrator. */
const saves = (saveType, siteId = 5, more = {}) => [
  { op: 'configure-site', siteId, saveType, ...more },
  page(`/items/${siteId}/update`, {
    browser: 'M',
    orLogIn: 1,
    log: { RequestData: `SaveViewType=${['none', 'session', 'user'].indexOf(saveType)}`, HttpMethod: 'PUT' },
  }),
];

const viewEvents = [
  [[{ op: 'reset-filter', ...site }], 'overwritten'],
  [[{ op: 'filter', ...site, search: '', own: false, column: 'ClassA', value: '' }], 'overwritten'],
  [[{ ...list, view: savedViews[0] }], 'overwritten'],
  [[{ op: 'filter', ...site, sort: 'Title' }]],
  [[{ op: 'open-record', ...site }]],
  [saves('user'), 'save-type-changed'],
  [saves('session'), 'save-type-changed'],
];
const filters = [{ search: 'word' }, { own: true }, { column: 'ClassA', value: '["x"]' }].map((form) => [
  { op: 'filter', ...site, ...form },
]);

/**
 * For each symptom: the ways to leave its value, the request that wants it, whether the simulator gave it that
 * value, and what may happen in between besides what befalls any session, with the causes that this can bring.
 */
const features = {
  'filter-lost': {
    before: ['session', 'session', 'user', 'none'].map((type) =>
      saves(type, 5, { defaultView: savedViews[0] }),
    ),
    writes: [...filters, [{ ...list, view: savedViews[1] }]],
    look: list,
    got: isFiltered,
    events: viewEvents,
  },
  'filter-stuck': {
    before: [saves('session'), saves('user')],
    writes: filters,
    look: list,
    got: isFiltered,
    events: viewEvents.filter(([[{ view }]]) => !view),
    lostIs: ['absent'],
  },
  'view-mode-lost': {
    writes: [[{ ...list, mode: 'calendar' }]],
    look: { op: 'open-record', ...site },
    got: ({ backTo }) => backTo.text === 'calendar',
    events: [[[list], 'overwritten'], [[{ ...list, siteId: 6 }]]],
  },
  'link-sort-lost': {
    before: ['session', 'user', 'none'].map((type) => saves(type, 7)),
    writes: [[{ op: 'sort-link', ...link }]],
    look: { op: 'open-record', ...link },
    got: ({ view }) => view.text.includes('Sorter'),
  },
  'message-missing': {
    writes: [[{ op: 'save-record', ...site }]],
    look: { op: 'open-record', ...site },
    got: ({ message }) => message !== undefined,
    only: [
      [[{ op: 'request', url: '/items/6/gridrows' }], 'consumed'],
      [[{ op: 'request', url: '/api/items/5/get' }], 'consumed'],
      [[{ op: 'restart' }], 'restart'],
    ],
    sameBrowser: true,
  },
  'settings-lost': {
    writes: [['open', 'change'].map((action) => ({ op: 'edit-settings', ...site, action }))],
    look: { op: 'edit-settings', ...site, action: 'save' },
    got: ({ changes }) => changes.text !== '',
    events: [[[{ op: 'edit-settings', ...site, action: 'open' }], 'overwritten']],
  },
  'addresses-erased': {
    writes: [[{ op: 'edit-user', userId: 3, action: 'open' }]],
    look: { op: 'edit-user', userId: 3, action: 'save' },
    got: ({ addresses }) => addresses > 0,
    question: { site: undefined },
  },
  'attachment-missing': {
    writes: [[attach('attach', 'a'), attach('attach', 'b')]],
    look: attach('open', 'a'),
    got: isOk,
    events: [[[attach('discard', 'a')], 'deleted'], [[attach('discard', 'b')]]],
  },
  'upload-fails': {
    writes: [[{ op: 'upload-chunk', chunk: 'first', userId: 2 }]],
    look: { op: 'upload-chunk', chunk: 'last', userId: 2 },
    got: ({ accepted }) => accepted,
  },
  'passkey-fails': {
    writes: [[{ op: 'passkey', action: 'begin' }]],
    look: { op: 'passkey', action: 'answer' },
    got: ({ accepted }) => accepted,
  },
  'api-value-missing': {
    writes: [[page('/'), api('set')]],
    look: api('get'),
    got: isOk,
    events: [[[page('/'), api('delete')], 'deleted']],
  },
  'wrong-layout': {
    writes: [[page('/resources/responsive', { store: { Responsive: 'False' } })]],
    look: page('/'),
    got: holds('Responsive'),
  },
  'announcement-returns': {
    writes: [[page('/users/closeannouncement', { store: { 'ClosedAnnouncement:9': 'true' } })]],
    look: page('/'),
    got: holds('ClosedAnnouncement:9'),
  },
  'wrong-language': {
    writes: [
      [
        { op: 'logout' },
        page('/users/login?Language=de', { store: { Language: 'de' }, orLogIn: undefined }),
        page('/'),
      ],
    ],
    look: page('/'),
    got: holds('Language'),
  },
  'logged-out': {
    writes: [[page('/')]],
    look: page('/users/login', { orLogIn: undefined }),
    got: isOk,
    sameBrowser: true,
  },
};

/** What may befall any session. */
const ageing = ['idle', 'clean-up', 'login-expired', 'key-ring'];
const common = [
  [[{ op: 'logout' }], 'logout'],
  [[{ op: 'restart' }], 'restart', 'key-ring'],
  [[{ op: 'close-browser' }], 'browser-closed', 'no-cookie'],
  [[{ op: 'night' }], ...ageing],
  [[{ op: 'night', nights: 2 }], ...ageing],
  [[{ op: 'wait', seconds: 13 * 3600 }, page('/')], ...ageing],
  [[page('/users/login', { browser: 'Z', orLogIn: undefined })]],
  [[page('/')]],
];

const mostly = (usual, rare) => fc.constantFrom(usual, usual, usual, usual, rare);
const requests = new Set([
  'logout',
  'request',
  'filter',
  'open-list',
  'reset-filter',
  'open-record',
  'save-record',
  'sort-link',
  'edit-settings',
  'edit-user',
  'attachment',
  'upload-chunk',
  'passkey',
  'api',
]);
const from = (client) => (step) =>
  requests.has(step.op)
    ? { ...client, ...(!['upload-chunk', 'passkey'].includes(step.op) && { orLogIn: 2 }), ...step }
    : step;

const storyOf = ({ before = [[]], writes, events = [], only, sameBrowser }) =>
  fc.record({
    before: fc.constantFrom(...before),
    remember: fc.boolean(),
    write: fc.constantFrom(...writes),
    between: fc.array(fc.constantFrom(...(only ?? [...common, ...events])), { maxLength: 3 }),
    client: fc.record({ browser: mostly('A', sameBrowser ? 'A' : 'B'), node: mostly('1', '2') }),
    backend: fc.constantFrom('rdb', 'rdb', 'redis'),
    pleasanter: fc.constantFrom('1.5.3.0', '1.5.9.0'),
  });

const runs = Number(process.env.LOUPE_STORIES ?? 8);

it.each(Object.entries(features))(
  'gives the story’s own verdict on %s, or says what is missing',
  async (symptom, feature) => {
    const outcomes = [];
    async function check({ before, remember, write, between, client, ...setup }) {
      const home = from({ browser: 'A', node: '1' });
      const steps = [
        ...before,
        { op: 'login', userId: 2, remember, browser: 'A', node: '1' },
        ...[...write, ...between.flatMap(([each]) => each)].map(home),
        ...(feature.only || symptom === 'logged-out' ? [] : [page('/')]).map(from(client)),
        from(client)(feature.look),
      ];
      const life = await lived(steps, setup);
      const got = feature.got(life.result, life);
      const possible = [
        ...between.flatMap(([, ...causes]) => causes),
        ...(client.browser === 'A' ? [] : ['other-browser']),
        ...(client.node === '1' ? [] : ['other-node']),
        ...(before[0]?.saveType === 'none' ? ['not-saved'] : []),
        ...(setup.backend === 'redis' ? ['split', 'other-store'] : []),
      ];
      // A login that was forced just before is the nearest incident to the last request.
      for (const when of symptom === 'logged-out' && got ? [undefined] : [undefined, life.lastRequestAt]) {
        const { outcome, cause, summary } = ask(life, {
          symptom,
          user: 2,
          site: 5,
          when,
          ...feature.question,
        }).verdict;
        outcomes.push(outcome);
        if (outcome === 'need-data') continue;
        expect(outcome === 'readable', summary).toBe(got);
        if (!got) expect(feature.lostIs ?? possible, summary).toContain(feature.lostIs ? outcome : cause);
      }
    }
    await fc.assert(fc.asyncProperty(storyOf(feature), check), {
      seed: 7,
      numRuns: runs,
      endOnFailure: !process.env.LOUPE_STORIES,
    });
    expect(outcomes.filter((outcome) => outcome === 'need-data').length).toBeLessThan(outcomes.length / 5);
  },
  3_000_000,
);

it('blames a lock exactly when the simulator refused the job', async () => {
  const job = fc.record({
    userId: fc.constantFrom(2, 3),
    siteId: mostly(5, 6),
    seconds: fc.constantFrom(20, 100, 400),
    crashes: fc.boolean(),
  });
  async function check(first, gap, backend) {
    const start = ({ userId, siteId }, name, Elapsed) => [
      { op: 'request', url: `/items/${siteId}/import`, browser: name, orLogIn: userId, log: { Elapsed } },
      { op: 'context', page: `items/${siteId}`, userId, instant: true },
      { op: 'lock', job: name, siteId, instant: true },
    ];
    const ends = !first.crashes && first.seconds < gap;
    const renewals = first.crashes ? [] : [{ op: 'refresh', job: 'B', instant: true }];
    const steps = [
      { op: 'login', userId: 2, browser: 'A' },
      ...start(first, 'B', first.crashes ? null : first.seconds * 1000),
      ...(ends
        ? [
            { op: 'wait', seconds: first.seconds, instant: true },
            { op: 'unlock', job: 'B', instant: true },
          ]
        : []),
      { op: 'wait', seconds: gap - (ends ? first.seconds : 0) - 10, instant: true },
      ...renewals.slice(0, ends ? 0 : 1),
      ...start({ userId: 2, siteId: 5 }, 'A', 15),
      { op: 'unlock', job: 'A', instant: true },
    ];
    const life = await lived(steps, { backend, settings: { 'General.BlockSiteTaskWhileRunning': true } });
    const { outcome, summary } = ask(life, {
      symptom: 'task-blocked',
      user: 2,
      site: 5,
      when: life.lastRequestAt,
    }).verdict;
    if (outcome !== 'need-data') expect(outcome === 'readable', summary).toBe(!life.results.at(-2).granted);
  }
  await fc.assert(fc.asyncProperty(job, fc.constantFrom(60, 150, 600), mostly('rdb', 'redis'), check), {
    seed: 7,
    numRuns: 2 * runs,
    endOnFailure: true,
  });
}, 3_000_000);

it('has random stories of every symptom', () => {
  const ids = inWords(pleasanter.investigator.symptoms()).map(({ id }) => id);
  const hasFile = (id) => existsSync(join(import.meta.dirname, `${id}.test.ts`));
  expect(ids.filter((id) => !(id in features) && id !== 'task-blocked' && !hasFile(id))).toEqual([]);
});
