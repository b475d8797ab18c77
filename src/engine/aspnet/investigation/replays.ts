import { hour, second } from '../../model/wall-time.ts';
import type { Mode } from '../pipeline/modes.ts';
import type { Access } from '../site/facts.ts';
import { siteOf } from '../site/site.ts';
import type { Inquiry } from './inquiry.ts';
import { locking, outOfProcess, request, Stage, type Page, type Replay } from './stage.ts';

const mostPages = 6;
const change = { set: { changed: true } };
const check = { read: ['changed'] };

const giving = (access: Access, pages: Page[]) => ({
  access: Object.fromEntries(pages.map(({ file }) => [file, access])),
});

/** The pages at once, and again with ReadOnly for those that can take it. One alone is requested three times. */
function together(stage: Stage, pages: Page[], before: object[] = []) {
  const readers = pages.filter(({ uses }) => !uses.change);
  const requests = pages.map((page, index) =>
    request(page, {
      ...(page.uses.change ? change : stage.glance),
      ...(index > 0 && { offset: 0 }),
      ...(pages.length === 1 && { count: 3 }),
    }),
  );
  return {
    ...stage.settings,
    ...(readers.length > 0 && { whatIf: giving('ReadOnly', readers) }),
    steps: [stage.session, ...before, ...requests],
  };
}

export const queue: Replay = (inquiry) => {
  const stage = new Stage(inquiry, locking);
  const needless = stage.pages(({ access, uses }) => access === 'True' && !uses.change).slice(0, mostPages);
  return together(stage, needless.length > 0 ? needless : [stage.page(() => true, 'ajax.ashx')]);
};

export const embeddedQueue: Replay = (inquiry) => {
  const stage = new Stage(inquiry, locking);
  const holder = siteOf(inquiry.study.replica).files.find(({ embeds }) => embeds?.length);
  const targets = stage.pages(({ file }) => holder?.embeds?.some(({ target }) => target === file) === true);
  const first = stage.pages(({ file }) => file === holder?.path).map((page) => request(page));
  return targets.length > 0 ? together(stage, targets.slice(0, mostPages), first) : queue(inquiry);
};

/** A waiter polls twice a second, and a script's events are limited. */
export const longestWait = 6 * hour;

export const takeOver: Replay = (inquiry) => {
  const isStale = inquiry.count(inquiry.states.stale, '1') > 0;
  const stage = new Stage(inquiry, [...outOfProcess, 'InProc'], isStale ? inquiry.states.stale : '1');
  const limit = stage.settings.executionTimeout * second;
  if (limit > longestWait) return undefined;
  // The state server refuses a late save only while the rival still holds the lock.
  const steps = [
    stage.session,
    request(stage.writer, { work: limit + 20 * second, ...change }),
    request(
      stage.page(({ uses }) => !uses.change, 'menu.aspx'),
      { offset: Math.min(5 * second, limit * 0.75), work: 30 * second, ...stage.glance },
    ),
    request(stage.reader, check),
  ];
  return { ...stage.settings, steps };
};

export const heavyRead: Replay = (inquiry) => {
  const stage = new Stage(inquiry, [...outOfProcess, 'Core']);
  if (!('from' in stage.session)) return undefined;
  const largest = stage.items.slice(0, 1);
  const page = stage.page(({ uses }) => uses.any !== undefined, 'view.aspx');
  const steps = [stage.session, request(page, stage.glance), request(page, { read: largest })];
  return { ...stage.settings, whatIf: { flatten: largest }, steps };
};

export const staticFiles: Replay = (inquiry) => {
  const stage = new Stage(inquiry, outOfProcess);
  const images = request({ file: 'icon.png', access: 'False', uses: {} }, { work: 2, count: 12 });
  const steps = [stage.session, request(stage.reader, stage.glance), images];
  return { ...stage.settings, whatIf: { idManager: 'skip-recent' }, steps };
};

/** A page writes with too little access, and again with True. */
export const deniedWrite =
  (access: Access): Replay =>
  (inquiry) => {
    const stage = new Stage(inquiry, access === 'False' ? locking : outOfProcess);
    const page = stage.page(
      ({ uses }) => (access === 'False' ? uses.any : uses.write) !== undefined,
      'save.aspx',
      access,
    );
    const steps = [stage.session, request(page, change), request(stage.reader, check)];
    return { ...stage.settings, whatIf: giving('True', [page]), steps };
  };

export const failedSave: Replay = (inquiry) => {
  const stage = new Stage(inquiry, outOfProcess);
  const steps = [
    stage.session,
    request(stage.writer, { ...change, throws: true }),
    request(stage.reader, check),
  ];
  return { ...stage.settings, steps };
};

export const lastWriter: Replay = (inquiry) => {
  const stage = new Stage(inquiry, ['Core']);
  const steps = [
    stage.session,
    { op: 'request', page: '/first', set: { first: true }, work: 200 },
    { op: 'request', page: '/second', set: { second: true }, offset: 0 },
    { op: 'request', page: '/', read: ['first', 'second'] },
  ];
  return { ...stage.settings, steps };
};

export const emptySession: Replay = (inquiry) => {
  const stage = new Stage(inquiry, [...locking, 'Core']);
  const visit = request(stage.reader);
  // An id in the URL is kept from the first request, so the change is seen only with cookies.
  return {
    ...stage.settings,
    cookieless: 'UseCookies',
    ...(stage.settings.mode !== 'Core' && { whatIf: { sessionStart: true } }),
    steps: [visit, visit, request(stage.writer, change), visit],
  };
};

export const otherServer: Replay = (inquiry) => {
  const stage = new Stage(inquiry, ['InProc']);
  const steps = [request(stage.writer, change), request(stage.reader, { ...check, server: 2 })];
  return { ...stage.settings, whatIf: { mode: 'StateServer' }, steps };
};

export const restart: Replay = (inquiry) => {
  const stage = new Stage(inquiry, ['InProc', 'StateServer']);
  const what = stage.settings.mode === 'InProc' ? 'application' : 'store';
  const steps = [request(stage.writer, change), { op: 'restart', what }, request(stage.reader, check)];
  return { ...stage.settings, whatIf: { mode: 'SQLServer' }, steps };
};

function afterTimeout(inquiry: Inquiry, modes: Mode[]) {
  const stage = new Stage(inquiry, modes);
  // SQL Server's job comes by once a minute.
  const pause = { op: 'wait', minutes: stage.settings.timeout + 5 };
  return { ...stage.settings, steps: [stage.session, pause, request(stage.reader, stage.glance)] };
}

export const expiry: Replay = (inquiry) => afterTimeout(inquiry, [...locking, 'Core']);

export const revival: Replay = (inquiry) => ({
  ...afterTimeout(inquiry, ['SQLServer']),
  cleanupJob: false,
  whatIf: { cleanupJob: true },
});

/** `next` is how the second request comes by its id. Only UseUri puts it in the URL of a browser that takes cookies. */
export const idInUrl =
  (next: { bareUrl: true } | { browser: 'B'; linkFrom: 'A' }): Replay =>
  (inquiry) => {
    const stage = new Stage(inquiry, locking);
    const cookieless = inquiry.configs
      .map((config) => config.cookieless.value)
      .find((each) => each !== 'UseCookies');
    const cookies = cookieless === 'AutoDetect' ? 'refused' : 'unsupported';
    const names = 'browser' in next ? ['A', 'B'] : ['A'];
    const browsers =
      cookieless === 'UseUri' ? [] : names.map((browser) => ({ op: 'browser', browser, cookies }));
    const steps = [...browsers, request(stage.writer, change), request(stage.reader, { ...check, ...next })];
    return { ...stage.settings, cookieless, whatIf: { cookieless: 'UseCookies' }, steps };
  };
