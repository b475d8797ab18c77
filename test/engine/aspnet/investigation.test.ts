import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { paths } from '../../../src/engine/aspnet/investigation/paths.ts';
import { rules } from '../../../src/engine/aspnet/rules/index.ts';
import { allTexts } from '../../../src/engine/model/message.ts';
import { idOf, sessionsCsv, str, join as bytes } from '../../support/aspnet-blobs.ts';
import { loupe, testFolder } from '../../support/cli.ts';
import { fileOf, rdbOf } from '../../support/dumps.ts';
import { engineForTest } from '../../support/engine.ts';
import { reportOf } from '../../support/reports.ts';
import { root } from '../../support/samples.ts';

const sample = (name) => join(root, 'test/samples/aspnet', name);
const symptoms = [
  'requests-slow',
  'session-lost',
  'changes-lost',
  'id-changes',
  'database-grows',
  'wrong-session',
];
const items = { name: bytes(1, str('value')) };

function site(sessionState, access = 'True') {
  const folder = testFolder();
  writeFileSync(
    join(folder, 'web.config'),
    `<configuration><system.web><sessionState ${sessionState} /></system.web></configuration>`,
  );
  writeFileSync(
    join(folder, 'Cart.aspx'),
    `<%@ Page Language="C#" EnableSessionState="${access}" %><% Session["n"] = 1; %>`,
  );
  return folder;
}

async function opened(...inputs) {
  const engine = engineForTest();
  await engine.ask('open', { inputs });
  const explain = (symptom, more = {}, reader = {}) => engine.ask('explain', { symptom, ...more }, reader);
  const outcome = async (...args) => (await explain(...args)).verdict.outcome;
  return { ...engine, explain, outcome };
}

async function replayed(ask, script) {
  const { run } = await ask('simulate', { script: JSON.parse(script), fromCase: true });
  return ask('runSteps', { run, offset: 0, limit: 500 });
}

const questionsOf = ({ steps }) => steps.flatMap(({ suppositions }) => suppositions);
const denying = (explanation) => Object.fromEntries(questionsOf(explanation).map(({ name }) => [name, 'no']));

it('has, for each symptom that a rule names, a cause that cites the rule', () => {
  const uncited = rules.flatMap(({ id, checklist = id, symptoms: named }) =>
    named
      .filter(
        (symptom) =>
          !paths[symptom.id.text].steps.flat().some((cause) => cause.checklist?.includes(checklist)),
      )
      .map((symptom) => `${id} in ${symptom.id.text}`),
  );
  expect(uncited).toEqual([]);
});

it.each([
  [['sites/bad-sqlserver', 'ASPStateTempSessions.csv', 'ASPStateTempApplications.csv']],
  [['sites/bad-stateserver']],
  [['sites/mixed-redis', 'dump.rdb']],
  [['ASPStateTempSessions-damaged.csv']],
])('shows each finding of %s under its symptoms, and replays each cause', async (names) => {
  const { ask, explain } = await opened(...names.map(sample));
  const { findings } = await ask('findings');
  for (const symptom of symptoms) {
    const first = await explain(symptom);
    for (const keys of [
      first.verdict.rules,
      ...first.steps.map((step) => step.suppositions.map(({ name }) => name)),
    ])
      expect(keys, symptom).toEqual([...new Set(keys)]);
    const told = JSON.stringify([first.steps, first.verdict.rules]);
    const settled = first.verdict.outcome !== 'need-data';
    for (const { rule, name } of findings.filter((each) => each.symptoms.some(({ id }) => id === symptom)))
      if (!settled)
        expect(told.includes(`"${rule}"`) || told.includes(name), `${rule} in ${symptom}`).toBe(true);
    for (const { name } of questionsOf(first)) {
      const { script } = (await explain(symptom, { suppose: { [name]: 'yes' } })).verdict;
      if (script) expect((await replayed(ask, script)).length, name).toBeGreaterThan(1);
    }
  }
});

it('finds the symptom of an everyday complaint', async () => {
  const { ask } = await opened(sample('ASPStateTempSessions.csv'));
  for (const [words, id] of [
    ['別の人のカートが表示される', 'wrong-session'],
    ['他人のカートが見える', 'wrong-session'],
    ["I can see another customer's cart", 'wrong-session'],
    ['セッションがすぐ切れる', 'session-lost'],
    ['ページの表示が遅いです', 'requests-slow'],
    ['画面が固まって動かない', 'requests-slow'],
    ['DB が肥大化しています', 'database-grows'],
    ['カートが空になる', 'session-lost'],
    ['数量を変えても反映されない', 'changes-lost'],
  ])
    expect((await ask('symptoms', { words }))[0]?.id, words).toBe(id);
});

it('replays a cause with the site’s own settings, pages and session', async () => {
  const { ask, explain } = await opened(sample('sites/bad-sqlserver'), sample('ASPStateTempSessions.csv'));
  const { script } = (await explain('changes-lost', { owner: 'session-8' })).verdict;
  expect(JSON.parse(script)).toMatchObject({
    mode: 'SQLServer',
    executionTimeout: 600,
    cookieless: 'UseUri',
    whatIf: { access: { 'AddToCart.aspx': 'True' } },
    steps: [{ from: 'session-8' }, { page: 'AddToCart.aspx', access: 'ReadOnly' }, { page: 'Menu.aspx' }],
  });
  expect((await replayed(ask, script))[1].result.lost).toBe(true);
});

it.each(['UseUri', 'AutoDetect', 'UseDeviceProfile'])(
  'replays a shared link under %s',
  async (cookieless) => {
    const { ask, explain } = await opened(site(`mode="StateServer" cookieless="${cookieless}"`));
    const { script } = (await explain('wrong-session', { suppose: { 'shared-link': 'yes' } })).verdict;
    const [owner, stranger] = (await replayed(ask, script)).slice(-2).map(({ result }) => result.sessionId);
    expect(stranger).toBe(owner);
  },
);

it.each(['StateServer', 'SQLServer', 'Custom'])(
  'replays a lost lock under %s as a lost save',
  async (mode) => {
    const { ask, explain } = await opened(site(`mode="${mode}"`));
    const { script } = (await explain('changes-lost', { suppose: { 'taken-over': 'yes' } })).verdict;
    expect((await replayed(ask, script))[1].result.lost).toBe(true);
  },
);

it('does not take the mode alone for a sign of a cause', async () => {
  const { explain } = await opened(site('mode="SQLServer"'), sessionsCsv([{ items }]));
  expect((await explain('changes-lost')).verdict.summary).not.toContain('points to');
});

describe('a healthy installation', () => {
  it('is blamed for nothing, and is cleared only once every question is answered', async () => {
    const { ask, explain } = await opened(site('mode="SQLServer"'), sessionsCsv([{ items }]));
    expect((await ask('symptoms')).map(({ id }) => id)).toEqual(symptoms);
    for (const symptom of symptoms) {
      const first = await explain(symptom, {}, { language: 'ja' });
      expect([first.steps.length, first.verdict.outcome], symptom).toEqual([5, 'need-data']);
      expect(new Set(questionsOf(first).map(({ value }) => value))).toEqual(new Set(['unknown']));
      expect((await explain(symptom, { suppose: denying(first) })).verdict.outcome, symptom).toBe(
        'not-session',
      );
    }
  });

  it('is not cleared while the site or the store is missing', async () => {
    const { explain } = await opened(sessionsCsv([{ items }]));
    const { verdict } = await explain('changes-lost', { suppose: denying(await explain('changes-lost')) });
    expect(verdict).toMatchObject({ outcome: 'need-data', adminRemedy: expect.stringContaining('pages') });
  });
});

describe('a site without an export', () => {
  it.each(['InProc', 'StateServer'])('is not asked for one in %s mode, which has none', async (mode) => {
    const { explain } = await opened(site(`mode="${mode}"`));
    for (const symptom of symptoms) {
      const { verdict } = await explain(symptom, { suppose: denying(await explain(symptom)) });
      expect(verdict.outcome, symptom).toBe('not-session');
    }
    const { verdict } = await explain('requests-slow', { suppose: { 'hung-request': 'yes' } });
    expect(verdict.label).toBe('A request that never released its lock');
  });

  it('does not rule out eviction under a custom provider', async () => {
    const { explain } = await opened(site('mode="Custom" customProvider="Redis"'));
    expect(questionsOf(await explain('session-lost')).map(({ name }) => name)).toContain('eviction');
  });
});

it('asks of a long timeout that only web.config shows, and of a broken item', async () => {
  const broken = sessionsCsv([{ items: { name: bytes(99, str('value')) } }]);
  const { explain } = await opened(site('mode="SQLServer" timeout="480"'), broken);
  expect((await explain('database-grows')).steps[1].evidence[0].summary).toContain('timeout="480"');
  expect(questionsOf(await explain('session-lost')).map(({ name }) => name)).toContain('unreadable');
});

it('prints each question with the option that answers it, and reports answers and corrections', async () => {
  const folder = site('mode="InProc"', 'ReadOnly');
  const { stdout } = await loupe(['explain', folder, '--symptom', 'session-lost', '--suppose', 'idle=no']);
  expect(stdout).toMatch(/longer than the session’s timeout\? \[No\]\s+--suppose idle=unknown\|yes\|no/);

  const { ask } = await opened(folder);
  const subject = { explain: { symptom: 'session-lost', suppose: { idle: 'no' } } };
  expect(await reportOf(ask, 'csv', { subject })).toContain('longer than the session’s timeout? [No]');
  expect(await reportOf(ask, 'csv')).toContain('→ <%@ Page … EnableSessionState=""True"" %>');
  const { findings } = JSON.parse(await reportOf(ask, 'json'));
  expect(findings.find(({ rule }) => rule === 'read-only-write').evidence).toMatchObject([
    { file: 'Cart.aspx', line: 1, correction: '<%@ Page … EnableSessionState="True" %>' },
  ]);
});

it('requests-slow: finds the lock of the session complained about, and of no other', async () => {
  const { explain, outcome } = await opened(sessionsCsv([{ items, locked: '02:50' }, { items }]));
  const { steps, verdict } = await explain('requests-slow', { owner: idOf(0) });
  expect(verdict).toMatchObject({ outcome: 'readable', rules: ['stale-session-lock'] });
  expect(steps[0]).toMatchObject({ decisive: true, basis: 'observed' });
  expect(await outcome('requests-slow', { owner: idOf(1) })).toBe('need-data');
});

it('takes an id as the table or the cookie has it', async () => {
  const { outcome } = await opened(sessionsCsv([{ items, locked: '02:50' }]));
  for (const owner of [`${idOf(0)}0000abcd`, `ASP.NET_SessionId=${idOf(0)};`])
    expect(await outcome('requests-slow', { owner }), owner).toBe('readable');
});

it('session-lost: asks whether InProc runs on a farm', async () => {
  const { explain } = await opened(site('mode="InProc"'));
  expect(questionsOf(await explain('session-lost')).map(({ name }) => name)).toEqual(
    expect.arrayContaining(['unpinned-farm', 'crowded-process']),
  );
  const { steps, verdict } = await explain('session-lost', { suppose: { 'unpinned-farm': 'yes' } });
  expect([verdict.outcome, steps[2].basis]).toEqual(['other-store', 'assumed']);
  const run = await loupe(['replay', fileOf('script.json', verdict.script)]);
  expect([run.status, run.stdout]).toEqual([0, expect.stringContaining('Cart.aspx')]);
});

it('session-lost: tells two site numbers from two applications, and an expired row from a loss', async () => {
  const applications = fileOf(
    'ASPStateTempApplications.csv',
    'AppId,AppName\n1,/lm/w3svc/1/root/shop\n2,/lm/w3svc/2/root/shop\n3,/lm/w3svc/1/root/admin\n',
  );
  const rows = [
    [0, 1],
    [0, 2],
    [1, 1],
    [1, 3],
  ].map(([id, app]) => ({ id: idOf(id), app: `0000000${app}`, items }));
  const { explain, outcome } = await opened(
    applications,
    sessionsCsv([...rows, { id: idOf(2), expires: '02:00', items }]),
  );
  expect(await outcome('session-lost', { owner: idOf(0) })).toBe('other-owner');
  expect(await outcome('session-lost', { owner: idOf(1) })).toBe('need-data');
  expect(await outcome('session-lost', { owner: idOf(2) })).toBe('need-data');
  const missing = JSON.stringify(await explain('session-lost', { owner: idOf(9) }));
  expect(missing).toContain('holds no session under this id');
  expect(missing).not.toContain(idOf(9));
});

it('changes-lost: blames a ReadOnly page that writes, but not InProc', async () => {
  const { verdict } = await (await opened(site('mode="StateServer"', 'ReadOnly'))).explain('changes-lost');
  expect(verdict).toMatchObject({ outcome: 'not-saved', rules: ['read-only-write'] });
  expect(await (await opened(site('mode="InProc"', 'ReadOnly'))).outcome('changes-lost')).toBe('need-data');
});

it('changes-lost: asks ASP.NET Core about parallel writers, and not about locks', async () => {
  const { explain, outcome } = await opened(sample('CoreSessionCache.csv'));
  expect(questionsOf(await explain('changes-lost')).map(({ name }) => name)).toEqual([
    'last-writer',
    'store-down',
  ]);
  expect(await outcome('changes-lost', { suppose: { 'last-writer': 'yes' } })).toBe('overwritten');
});

it('id-changes: follows the answer, and names no cause on one that the data excludes', async () => {
  const { outcome } = await opened(site('mode="InProc"'));
  expect(await outcome('id-changes', { suppose: { 'nothing-stored': 'yes' } })).toBe('not-saved');
  expect(await outcome('id-changes', { suppose: { 'dropped-url-id': 'yes' } })).toBe('need-data');
});

it('database-grows: sees that the job is not running', async () => {
  const { verdict } = await (
    await opened(sessionsCsv([{ items }, { items, expires: '02:00' }]))
  ).explain('database-grows');
  expect(verdict).toMatchObject({ outcome: 'expired', rules: ['undeleted-session'] });
});

it('wrong-session: takes a shared link for a cause, and an open database only for a risk', async () => {
  const { outcome } = await opened(sample('sites/bad-sqlserver'));
  expect(await outcome('wrong-session', { suppose: { 'shared-link': 'yes' } })).toBe('other-owner');
  expect(await outcome('wrong-session', { suppose: { 'reachable-database': 'yes' } })).toBe('need-data');
});

it('finds a symptom by an error text, and refuses what it cannot use', async () => {
  const { ask, refused } = await opened(sessionsCsv([{ items }]));
  expect((await ask('symptoms', { words: 'HttpException: Request timed out.' }))[0].id).toBe('requests-slow');
  const code = async (question) => (await refused('explain', { symptom: 'session-lost', ...question })).code;
  expect(await code({ symptom: 'filter-lost' })).toBe('unknown-session-symptom');
  expect(await code({ owner: 'session-9' })).toBe('no-such-session');
  expect(await code({ when: '2026-09-15 03:00' })).toBe('no-request-log');
  expect(await code({ suppose: { idle: 'perhaps' } })).toBe('bad-answer');
});

describe('claims no more than the data shows', () => {
  const asked = (explanation) => questionsOf(explanation).map(({ name }) => name);

  it('asks about the load of any store outside the process', async () => {
    const { ask, explain } = await opened(site('mode="InProc"'));
    expect(asked(await explain('requests-slow'))).not.toContain('busy-store');
    for (const name of ['sites/mixed-redis', 'sites/bad-stateserver', 'CoreSessionCache.csv']) {
      await ask('open', { inputs: [sample(name)] });
      expect(asked(await explain('requests-slow'))).toContain('busy-store');
    }
  });

  it('asks nothing about cookies where there are none, nor rules out an id that was not named', async () => {
    const explanation = await (await opened(site('cookieless="true"'))).explain('session-lost');
    expect(asked(explanation)).not.toContain('cookie-withheld');
    expect(JSON.stringify(explanation)).not.toContain('not in the store');
  });

  it('does not point to a setting that is good practice', async () => {
    const { verdict } = await (await opened(sample('sites/good-sqlserver'))).explain('session-lost');
    expect(verdict.summary).toMatch(/cause\. Not ruled out: “A secure cookie/);
  });

  it('asks for files only where some are missing', async () => {
    const { ask, explain } = await opened(sample('ASPState.sql'));
    expect((await explain('session-lost')).verdict.lacksFiles).toBe(true);
    await ask('open', { inputs: [sample('sites/good-sqlserver')], adding: true });
    expect((await explain('session-lost')).verdict).toMatchObject({
      outcome: 'need-data',
      lacksFiles: false,
    });
  });

  it('takes a missing id to be of the same system as the stored ones', async () => {
    const { explain } = await opened(sample('CoreSessionCache.csv'));
    expect(asked(await explain('session-lost', { owner: '00000000-0000-0000-0000-000000000000' }))).toContain(
      'unshared-keys',
    );
  });
});

it('writes a reply that can be read without the steps', async () => {
  const { explain } = await opened(sample('sites/bad-sqlserver'));
  expect((await explain('requests-slow')).verdict.reply).toMatch(
    /\n1\. Is the slow screen one of the pages listed\?\n- Default\.aspx:2: /,
  );
  expect((await explain('changes-lost')).verdict.reply).toMatch(/\n- AddToCart\.aspx:4: .*\n +Change to: /);
  const pointing = Object.values(paths)
    .flatMap(({ steps }) => steps.flatMap(([, ...causes]) => causes))
    .filter(({ question }) => question && /listed|these/i.test(allTexts.get(question.question.id).en));
  expect(pointing.filter(({ asksAboutPlaces }) => !asksAboutPlaces)).toEqual([]);
});

it('tells the customer since when a lock is held, and a time limit by its length', async () => {
  const { ask, explain } = await opened(
    sessionsCsv([
      { items, locked: '02:50' },
      { items, locked: '02:40' },
    ]),
  );
  const reply = async (symptom, more, language) => (await explain(symptom, more, { language })).verdict.reply;
  const all = { suppose: { 'hung-request': 'yes' } };
  for (const language of ['en', 'ja']) {
    expect(await reply('requests-slow', { owner: idOf(0) }, language)).toContain('2026-09-15 02:50:00 UTC');
    expect(await reply('requests-slow', all, language)).toContain('2026-09-15 02:40:00 UTC');
    for (const more of [{}, all])
      expect(await reply('changes-lost', more, language)).not.toContain('executionTimeout');
  }
  expect(await reply('changes-lost', {}, 'en')).toMatch(/time limit for one request \(.+ by default\)/);
  await ask('open', { inputs: [sample('sites/bad-sqlserver'), sample('ASPStateTempSessions.csv')] });
  expect(await reply('requests-slow', {}, 'en')).toMatch(/time limit for one request \(10 min\)/);
  await ask('open', { inputs: [site('mode="InProc"')] });
  expect(await reply('requests-slow', all, 'en')).not.toContain('UTC');
});

it('cites an item once, however many findings lead with it', async () => {
  const { steps } = await (await opened(sample('ASPState.sql'))).explain('requests-slow');
  const lines = steps[2].evidence.map(({ summary }) => summary);
  expect(lines.length).toBeGreaterThan(1);
  expect(lines).toEqual([...new Set(lines)]);
});

it('counts sessions alike in the summary and in their list', async () => {
  const { ask } = await opened(sample('ASPStateTempSessions.csv'));
  const { sessions } = await ask('sessions', { after: 0 });
  expect((await ask('status')).summary.owners).toBe(sessions.length);
});

it('finds a stale lock on a session that has since expired', async () => {
  const { explain } = await opened(sessionsCsv([{ items, expires: '01:25', locked: '01:05' }, { items }]));
  const { verdict } = await explain('changes-lost', { owner: idOf(0) });
  expect(verdict.label).toBe('A request that never released its lock');
});

it('does not blame the timeout where expired rows are still served', async () => {
  const stopped = await opened(sessionsCsv([{ items, expires: '01:25' }, { items }]));
  for (const owner of [undefined, idOf(0), idOf(1)]) {
    const answer = await stopped.explain('session-lost', { owner, suppose: { idle: 'yes' } });
    expect(answer.verdict.outcome).toBe('need-data');
    expect(answer.steps.at(-1).result).toMatch(/Ruled out: “The timeout passed”.*not being deleted/);
  }
  const running = await opened(sessionsCsv([{ items }]));
  expect(await running.outcome('session-lost', { suppose: { idle: 'yes' } })).toBe('expired');
});

it('judges growth on the whole store, whichever session is named', async () => {
  const { explain } = await opened(sessionsCsv([{ items, expires: '01:25' }, { items }]));
  const { title, verdict } = await explain('database-grows', { owner: idOf(1) });
  expect(verdict.label).toBe('Expired rows are not deleted');
  expect(title).toBe((await explain('database-grows')).title);
});

it('rules out nothing that neither the store nor web.config can show', async () => {
  const asked = async (input, symptom) =>
    questionsOf(await (await opened(sample(input))).explain(symptom)).map(({ name }) => name);
  for (const input of ['sites/good-sqlserver', 'sites/mixed-redis', 'CoreSessionCache.csv'])
    expect(await asked(input, 'wrong-session'), input).toEqual(
      expect.arrayContaining(['stolen-id', 'reachable-database']),
    );
  expect(await asked('CoreSessionCache.csv', 'session-lost')).toContain('plain-http');
});

it('titles a session by its alias, however it was named', async () => {
  const { explain } = await opened(sessionsCsv([{ items }]));
  for (const owner of ['session-1', idOf(0)])
    expect((await explain('session-lost', { owner })).title).toContain('session-1');
});

it('does not blame a site for the sessions of a store that it does not use', async () => {
  const store = sessionsCsv([{ items, locked: '01:05' }]);
  const { ask, explain } = await opened(site('mode="InProc"'), store);
  const lock = 'A request that never released its lock';
  expect((await ask('status')).summary.notices.join()).toMatch(/come from SQL Server.*InProc/);
  const { verdict } = await explain('requests-slow');
  expect(verdict.summary).not.toMatch(/points to/);
  expect(verdict.summary).toMatch(/Only the site’s files were used/);
  expect((await explain('requests-slow', { owner: idOf(0) })).verdict.label).toBe(lock);

  await ask('open', { inputs: [site('mode="SQLServer"'), store] });
  expect((await ask('status')).summary.notices).toEqual([]);
  expect((await explain('requests-slow')).verdict.summary).toContain(`points to: “${lock}`);
});

it('tells of a lock that is held but not yet stale, and never rules a long request out', async () => {
  const { explain } = await opened(sessionsCsv([{ items, locked: '02:59' }, { items }]));
  const held = (await explain('requests-slow', { owner: idOf(0) })).verdict;
  expect(held.label).toBe('A long request holds the lock');
  expect(held.reply).toContain('held since 2026-09-15 02:59:00 UTC');
  const free = await explain('requests-slow', { owner: idOf(1) });
  expect(questionsOf(free).map(({ name }) => name)).toContain('long-request');
  expect(free.verdict.summary).toMatch(/As captured: .*expiry 2026-09-15 03:20:00/);
  expect((await explain('requests-slow')).verdict.reply).toMatch(/possible causes:\n- A long request/);
});

it('finds an id wherever it was copied from, and claims nothing of one that it cannot find', async () => {
  const { ask, explain } = await opened(sessionsCsv([{ items, locked: '01:05' }, { items }]));
  const id = idOf(0);
  for (const owner of [
    `https://shop.example/app/(S(${id}))/Default.aspx?a=1`,
    `/(A(x)S(${id})F(y))/`,
    `_ga=GA1.2; ASP.NET_SessionId=${id}; theme=dark`,
    `"${id.toUpperCase()}"`,
  ])
    expect((await explain('requests-slow', { owner })).verdict.label, owner).toMatch(/never released/);
  for (const owner of [id.slice(1), 'Bob'])
    await expect(ask('explain', { symptom: 'session-lost', owner })).rejects.toThrow(
      /not of the same length/,
    );
  const unknown = await explain('requests-slow', { owner: idOf(7) });
  const { verdict } = await explain('requests-slow', { owner: idOf(7), suppose: denying(unknown) });
  expect(verdict).toMatchObject({
    outcome: 'need-data',
    reply: expect.stringContaining('this one does not'),
  });
});

it('tells the customer which answers the verdict rests on', async () => {
  const { explain } = await opened(sessionsCsv([{ items }]));
  const { verdict } = await explain('session-lost', { suppose: { idle: 'yes' } });
  expect(verdict.whatIf).toBeUndefined();
  expect(verdict.reply).toMatch(
    /does not confirm\.\n- .*longer than the session’s timeout\? \[Yes\]\n\nPlease/,
  );
});

it('keeps an answered question in place of the open one', async () => {
  const { ask } = await opened(sessionsCsv([{ items }]));
  await ask('editNotebook', { question: { symptom: 'id-changes' } });
  await ask('editNotebook', { question: { symptom: 'session-lost' } });
  await ask('editNotebook', { question: { symptom: 'session-lost', suppose: { idle: 'yes' } } });
  const { investigations } = await ask('notebook', {});
  expect(investigations.map(({ verdict }) => verdict.outcome)).toEqual(['need-data', 'expired']);
});

it('names the application of a session where the store is shared by several', async () => {
  const summaryOf = async (rows) => {
    const { explain } = await opened(site('mode="SQLServer"', 'ReadOnly'), sessionsCsv(rows));
    return (await explain('changes-lost', { owner: idOf(0) })).verdict.summary;
  };
  expect(await summaryOf([{ items }, { items, app: '0000beef' }])).toMatch(/several applications.*0000abcd/);
  expect(await summaryOf([{ items }, { items }])).not.toMatch(/several applications/);
});

it('does not blame the timeout for a Redis session that cannot expire', async () => {
  const outcomeWith = async (expiresAt) => {
    const store = rdbOf([{ hash: `{shop_${idOf(0)}}_Data`, fields: { name: 'x' }, expiresAt }]);
    return (await opened(store)).outcome('session-lost', { owner: idOf(0), suppose: { idle: 'yes' } });
  };
  expect(await outcomeWith(undefined)).toBe('need-data');
  expect(await outcomeWith('2026-10-06T01:10:00Z')).toBe('expired');
});
