import { createHash } from 'node:crypto';
import { keyAction } from '../../../../src/engine/pleasanter/history/log.ts';
import { operations } from '../../../../src/engine/pleasanter/simulator/operations/index.ts';
import { heldGuid } from '../../../../src/engine/pleasanter/simulator/pipeline/browser-guid.ts';
import { noCase } from '../../../../src/engine/api/simulator/runs.ts';
import { wallIso } from '../../../../src/engine/model/wall-time.ts';
import { emptyBase } from '../../../../src/engine/pleasanter/simulator/base.ts';
import { StoreError } from '../../../../src/engine/pleasanter/simulator/item.ts';
import { parseScript } from '../../../../src/engine/pleasanter/simulator/script/parse.ts';
import { studyFor } from '../../../../src/engine/pleasanter/simulator/script/setup.ts';
import { SessionStore } from '../../../../src/engine/pleasanter/simulator/store.ts';
import { World } from '../../../../src/engine/pleasanter/simulator/world.ts';
import { fieldOf, hashOf } from '../../../../src/engine/pleasanter/store/field.ts';
import { dumpOf, judge, rdbOf } from '../../../support/case.ts';

export const savedViews = [
  { Id: 1, Incomplete: true },
  { Id: 2, Search: 'saved' },
];

const hasNode = (name) => name !== 'restart' && 'node' in operations.find(({ op }) => op === name).fields;

const form = (fields) => new URLSearchParams(fields).toString();
const items = (step, action, data) => [`/items/${step.siteId}/${action}`, data];

/** The URL and request data that Pleasanter logs for each operation. */
const logged = {
  login: (step) => ['/users/authenticate', `ControlId=Login${step.remember ? '&Users_RememberMe=true' : ''}`],
  logout: () => ['/users/logout'],
  request: (step) => [step.url, step.kind === 'page' ? undefined : ''],
  'open-list': (step) =>
    items(step, step.mode ?? 'index', step.view?.Id && `ViewSelector=${step.view.Id}&ControlId=ViewSelector`),
  attachment({ action, siteId, file = 'quote.pdf' }) {
    const guid = createHash('sha512').update(file).digest('hex').slice(0, 32).toUpperCase();
    if (action === 'open') return [`/binaries/${guid}/downloadtemp`];
    return action === 'attach'
      ? [`/items/${siteId + 100}/binaries/upload`, `uuid=${guid}`]
      : [`/items/${siteId + 100}/binaries/deletetemp`, `Guid=${guid}`];
  },
  filter: (step) =>
    items(
      step,
      step.trashbox ? 'trashboxgridrows' : 'gridrows',
      form({
        ...(step.own !== undefined && { ViewFilters_Own: String(step.own) }),
        ...(step.search !== undefined && { ViewFilters_Search: step.search }),
        ...(step.column && { [`ViewFilters__${step.column}`]: step.value }),
        ...(step.sort && { [`ViewSorters__${step.sort}`]: 'asc' }),
      }),
    ),
  'reset-filter': (step) => items(step, 'gridrows', 'ControlId=ViewFilters_Reset'),
  'open-record': (step) => [`/items/${step.siteId + 100}/edit`],
  'save-record': (step) => items(step, 'create', 'ControlId=CreateCommand'),
  'sort-link': (step) => items(step, 'linktable', form({ TableId: step.table, ViewSorters__Title: 'asc' })),
  'edit-settings': (step) =>
    items(step, ...{ open: ['edit'], change: ['setsitesettings', ''], save: ['update', ''] }[step.action]),
  'edit-user': (step) => [`/users/${step.userId}/${step.action === 'open' ? 'edit' : 'update'}`],
  'switch-user': (step) => [`/users/${step.userId}/switchuser`, ''],
  'end-switch': () => ['/users/returnoriginaluser', ''],
  passkey: (step) => [`/passkeys/makecredential${step.action === 'begin' ? 'options' : ''}`, ''],
  'upload-chunk': () => ['/api/binaries/upload', ''],
  api: (step) => [`/api/sessions/${step.action}`, JSON.stringify(step.body)],
};

/**
 * Runs steps through the simulator, ten seconds apart unless `instant`, and judges the backup that would be taken afterwards.
 * A step may carry `log`, columns for its SysLogs row; `store`, values that its browser sets besides; and
 * `as`, the user whom the log names, or `anonymous`. With `orLogIn`, a user's id, a step that meets the login screen is done
 * again after a login. User 1 is privileged, and site N has record N + 100.
 * `earlier` is the `remains` of a life on the other back end.
 * `diary` has each step with its `result`, time and whether it `metLogin`; `next` plays one more, after the backup.
 * `result` is the last step's, `lastRead` the keys of its browser, and `sessionsAlone` judges that table without the rest.
 */
export async function lived(steps, { settings = {}, tables = {}, earlier, ...setup } = {}) {
  const given = {
    backend: 'rdb',
    dbms: 'postgresql',
    pleasanter: '1.5.3.0',
    zone: 'UTC',
    start: '2026-10-05T09:00:00',
    ...setup,
  };
  const { setup: parsed } = parseScript({ ...given, steps: [{ op: 'abandon' }] });
  const study = studyFor(parsed, noCase().study, undefined);
  const store = new SessionStore(study, emptyBase, study.clock.capturedAt.rdb);
  const world = new World(store, parsed);
  // A replay on this case mints GUIDs from the start of the same sequence.
  for (let count = 0; count < (earlier ? 100 : 50); count++) world.mintGuid('B');
  // A step that names a job is only valid after the step that took its lock.
  const locks = [];
  let hasThrown;
  const run = (step) => {
    hasThrown = false;
    if (step.op === 'lock') locks.push(step);
    const { operation, values } = parseScript({
      ...given,
      steps: step.op === 'lock' ? [step] : [...locks, step],
    }).steps.at(-1);
    try {
      return operation.run(world, values).result;
    } catch (error) {
      if (!(error instanceof StoreError)) throw error;
      hasThrown = true;
    }
  };
  const SysLogs = [...(earlier?.SysLogs ?? [])];
  const write = (row) =>
    SysLogs.push({
      CreatedTime: wallIso(store.now),
      SysLogId: SysLogs.length + 1,
      AssemblyVersion: given.pleasanter,
      MachineName: '1',
      ...row,
    });
  const Sites = new Map([5, 6, 7].map((SiteId) => [SiteId, { SiteId, Title: `Table ${SiteId}` }]));

  run({ op: 'configure-user', userId: 1, privileged: true });
  let result, lastRead;
  const results = [];
  const [opened, nodes, keys] = [new Set(), new Set(['1']), new Set()];
  function keyCount() {
    for (const { key } of [...store.rows.loaded(), ...store.hashes.loaded()])
      if (key.startsWith('key-')) keys.add(key);
    return keys.size;
  }
  function live({ log, as, anonymous, instant, store: values, orLogIn, ...step }) {
    const client = { browser: step.browser, node: step.node };
    if (step.op === 'login') live({ op: 'request', url: '/users/login', kind: 'page', ...client });
    if (!instant) run({ op: 'wait', seconds: 10 });
    const browser = world.browser(step.browser ?? 'A');
    const guidNow = () => heldGuid(world, browser, world.process(step.node ?? '1'))?.guid;
    const before = { guid: guidNow(), login: browser.login, keys: keyCount() };
    const referred = (earlier || opened.has(browser)) && step.op !== 'api';
    if (step.op === 'close-browser') opened.delete(browser);
    result = run(
      JSON.parse(JSON.stringify({ ...step, ...(hasNode(step.op) && { node: step.node ?? '1' }) })),
    );
    results.push(result);
    if (keyCount() > before.keys)
      write({
        Class: 'AspNetCoreKeyManagementXmlRepository.cs',
        Method: keyAction,
        MachineName: step.node ?? '1',
      });
    // The error handlers meet a duplicate under `@` again, so no row is written.
    if (hasThrown) return void (result = { status: 500 });
    if (orLogIn && result.status === 302) {
      live({ op: 'login', userId: orLogIn, ...client });
      return live({ ...step, log, store: values });
    }
    for (const [key, value] of Object.entries(values ?? {})) {
      run({ op: 'context', guid: guidNow(), page: 'users' });
      run({ op: 'set', key, value });
    }
    if (step.op === 'restart')
      for (const MachineName of nodes)
        write({ Class: 'Startup.cs', Method: 'Application_Start', MachineName });
    if (step.op === 'configure-site') {
      const SaveViewType = ['none', 'session', 'user'].indexOf(step.saveType);
      world.site(step.siteId).views = JSON.stringify(savedViews);
      Object.assign(Sites.get(step.siteId), {
        SiteSettings: {
          SaveViewType,
          GridView: JSON.parse(world.site(step.siteId).defaultView ?? '{}').Id,
          Views: savedViews,
        },
        UpdatedTime: wallIso(store.now),
      });
    }
    const [Url, RequestData] = logged[step.op]?.(step) ?? [];
    // A request that is turned away for want of a login leaves no row.
    if (!Url || (result?.status === 302 && !Url.startsWith('/users/') && as === undefined)) return;
    opened.add(browser);
    lastRead = [...store.rows.of(guidNow() ?? ''), ...store.hashes.of(guidNow() ?? '')].map(({ key }) => key);
    nodes.add(step.node ?? '1');
    const ends = step.op === 'login' || step.op === 'logout';
    const login = step.op === 'logout' ? before.login : result?.status !== 302 && !anonymous && browser.login;
    const loggedIn = login && (result?.userId ?? world.userIdOf(login.login));
    const user = as ?? (loggedIn || (step.op === 'upload-chunk' ? step.userId : 0));
    const parts = Url.split('?')[0]
      .split('/')
      .filter((part) => !/^(api|\d*)$/.test(part));
    write({
      SessionGuid: (ends ? before.guid : guidNow()) ?? world.mintGuid('F'),
      Creator: step.op === 'login' ? 0 : user,
      Updator: user,
      Class: parts[0] ?? 'items',
      Method: parts[1] ?? 'index',
      HttpMethod: RequestData === undefined ? 'GET' : 'POST',
      UserHostAddress: `192.0.2.${(step.browser ?? 'A').charCodeAt(0)}`,
      UserAgent: 'Browser',
      MachineName: step.node ?? '1',
      Url,
      UrlReferer: referred ? 'http://example.test/' : null,
      RequestData,
      ...log,
    });
  }
  function tell(step) {
    const from = results.length;
    live(step);
    return { ...step, result, at: wallIso(store.now), metLogin: results[from]?.status === 302 };
  }
  const diary = steps.map(tell);

  const capturedAt = new Date(store.now + 1000).toISOString();
  const Sessions = [...store.rows.loaded()].map((row) => ({
    SessionGuid: row.owner,
    Key: row.key,
    Page: row.page,
    Value: row.value,
    ReadOnce: row.readOnce,
    UserArea: row.userArea,
    Creator: row.creator,
    Updator: row.updator,
    CreatedTime: wallIso(row.createdTime),
    UpdatedTime: wallIso(row.updatedTime),
  }));
  Sessions.push(...(earlier?.Sessions ?? []));
  const hashes = new Map(earlier?.hashes);
  for (const field of store.hashes.loaded()) {
    const hash = hashOf(field.owner, field.readOnce);
    if (!hashes.has(hash))
      hashes.set(hash, { hash, fields: {}, expiresAt: new Date(field.expiresAt).toISOString() });
    hashes.get(hash).fields[fieldOf(field)] = field.value;
  }
  const backup = dumpOf({
    Sessions,
    SysLogs,
    Sites: [...Sites.values()],
    Items: [...Sites.keys()].flatMap((SiteId) =>
      [SiteId, SiteId + 100].map((ReferenceId) => ({ ReferenceId, SiteId })),
    ),
    Users: [1, 2, 3].map((UserId) => ({ UserId, LoginId: `user${UserId}`, Name: `Person ${UserId}` })),
    ...tables,
  });
  const redis = given.backend === 'redis';
  const redisDump = () => rdbOf([...hashes.values()], redis ? capturedAt : earlier.capturedAt);
  const whole = await judge(redis || earlier ? [backup, redisDump()] : [backup], {
    capturedAt,
    zone: 'UTC',
    applicationZone: 'UTC',
    'Session.UseKeyValueStore': redis,
    'Session.RetentionPeriod': 1440,
    'Rds.Dbms': given.dbms,
    ...settings,
  });
  return {
    ...whole,
    result,
    results,
    diary,
    next: (step) => tell({ ...step, instant: true }).result,
    lastRead,
    remains: { Sessions, SysLogs, hashes, capturedAt },
    lastRequestAt: SysLogs.at(-1)?.CreatedTime,
    sessionsAlone: () => judge([dumpOf({ Sessions })]),
  };
}
