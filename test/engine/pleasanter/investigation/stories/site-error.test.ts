import * as fc from 'fast-check';
import { lived } from '../lived.ts';
import { holdsFor } from './property.ts';
import { colleague, list, login, mostly, someOf, theirs } from './steps.ts';

const filter = (siteId) => theirs({ op: 'filter', siteId, search: 'word' });

const throwing = (step) => ({
  ...step,
  log: {
    SysLogType: 90,
    Method: 'index:OnException',
    ErrMessage: 'NullReferenceException: Object reference not set to an instance of an object.',
    ErrStackTrace: 'at Implem.Pleasanter.Libraries.Settings.SiteSettings.Init()',
  },
});

/** How the story ends: the person's last visits, and the outcome unless the store itself failed them. */
const endings = [
  { steps: [list(5), list(5)], outcome: 'not-session' },
  { steps: [list(5), throwing(colleague), throwing(list(5)), throwing(list(5))], outcome: 'not-session' },
  { steps: [list(5), filter(5), throwing(list(5)), colleague, throwing(list(5))], outcome: 'readable' },
];

holdsFor(
  'site-error',
  fc.record({
    saveTypes: fc.tuple(mostly('user', 'session'), mostly('user', 'session')),
    events: someOf(
      [
        ...[5, 6].flatMap((siteId) => [[list(siteId)], [filter(siteId)], [{ op: 'mcp', siteId, userId: 2 }]]),
        [{ op: 'mcp', siteId: 5, userId: 3 }],
        [{ op: 'logout' }],
        [{ op: 'restart' }],
        [{ op: 'night' }],
      ],
      6,
    ),
    ending: fc.constantFrom(...endings),
    setup: fc.record({ backend: mostly('rdb', 'redis'), pleasanter: mostly('1.5.2.0', '1.5.3.0') }),
  }),
  async ({ saveTypes, events, ending, setup }, expectVerdict) => {
    const tables = saveTypes.map((saveType, at) => ({ op: 'configure-site', siteId: 5 + at, saveType }));
    const life = await lived([...tables, login, ...events, ...ending.steps], setup);
    const { result, at } = life.diary.at(-1);
    // A colleague whom a duplicate stops leaves no row, and then nothing shows that the fault is the table's.
    fc.pre(life.diary.every((step) => step.browser !== 'Z' || step.result.status === 200));
    const outcome = result.status === 500 ? 'duplicate' : ending.outcome;
    for (const when of [undefined, at]) expectVerdict(life, { user: 2, site: 5, when }, { outcome });
  },
);
