import { statSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { loupe, parseLines, testFolder } from '../../support/cli.ts';
import { leaksIn } from '../../support/leaks.ts';
import { installation, installations } from '../../support/samples.ts';
import { dumpOf, fileOf, guid } from './dumps.ts';
import { loupeOnOneEngine } from './one-engine.ts';

async function expectNoLeak(commands, strings, run = loupe) {
  for (const args of commands) {
    const { status, stdout, stderr } = await run(args);
    expect(status, `${args.join(' ')}\n${stderr}`).toBe(0);
    expect(stdout, args.join(' ')).not.toBe('');
    expect(leaksIn(stdout + stderr, strings), args.join(' ')).toEqual([]);
  }
}

const caseCommands = (inputs, ...options) =>
  [['check'], ['entries']].flatMap((command) => [
    [...command, ...inputs, ...options],
    [...command, ...inputs, ...options, '--json'],
  ]);

const importCommand = (inputs) => ['import', ...inputs, '--out', join(testFolder(), 'case.loupe')];

test.each(installations)('no command prints anything private of %s', async (name) => {
  const { inputs, secret, personal } = installation(name);
  const peeks = inputs
    .filter((input) => statSync(input).isFile())
    .flatMap((file) => [
      ['peek', file],
      ...(file.endsWith('.rdb') ? ['keys'] : ['Sessions', 'Users']).map((table) => [
        'peek',
        file,
        '--table',
        table,
      ]),
    ]);
  const run = loupeOnOneEngine();
  await expectNoLeak(
    caseCommands(inputs, '--with-names').filter((args) => args.includes('--json')),
    [...secret, ...personal.filter((text) => text.includes('@'))],
    run,
  );
  const commands = [
    ...caseCommands(inputs),
    importCommand(inputs),
    [...importCommand(inputs), '--json'],
    ...peeks,
    ...caseCommands(inputs, '--lang', 'ja'),
  ];
  await expectNoLeak(commands, [...secret, ...personal], run);
});

test('on one engine, a command prints what its own process does', async () => {
  const { inputs } = installation('redis');
  const run = loupeOnOneEngine();
  for (const args of [
    ['entries', ...inputs, '--reveal'],
    ['check', ...inputs, '--lang', 'ja'],
    ['peek', inputs[0], '--table', 'Sessions'],
  ])
    expect((await run(args)).stdout).toBe((await loupe(args)).stdout);
});

test('the catalog holds nothing private of any sample', () =>
  expectNoLeak(
    [['keys', '--json']],
    installations.map(installation).flatMap(({ secret, personal }) => [...secret, ...personal]),
  ));

describe('text planted in a dump', () => {
  const view = {
    ColumnFilterHash: { ClassA: 'zqxword', zqxcolumn: '1' },
    Search: 'zqxsearch',
    zqxfield: 'zqxvalue',
  };
  const rows = [
    [guid, 'View', 'items/5', JSON.stringify(view)],
    [guid, 'View', 'items/6?zqxquery', '{"ColumnSorterHash":{"zqxsort":"zqxorder"}}'],
    [guid, 'View', 'zqxpage/7', '{zqxbroken'],
    [guid, 'zqxkey', '', 'zqxunknown'],
    [guid, 'User_zqxname', '', 'zqxuser'],
    [guid, 'TempFile_zqxfile', '', 'zqxtemp'],
    [guid, 'View_zqxlink', 'items/5', '{}'],
    [guid, 'ViewMode', '', '{"5":"zqxmode","zqxsite":"index"}'],
    [guid, 'Language', '', 'zqxlanguage'],
    [guid, 'StartTime', '', 'https://example.invalid/zqxurl'],
    [guid, 'Message', '', '{"Id":"zqxid","Text":"zqxtext","Css":"zqxcss"}'],
    [guid, 'AuthenticationTicket', '', 'zqxticket'],
    ['zqxowner', 'View', 'items/5', '{}'],
    ['@zqxowner', 'View', 'items/5', '{}'],
    ['SessionExclusive', 'TableExclusive_SiteId=5', '', '{"SiteId":5,"Comment":"zqxjob","zqxextra":1}'],
  ];

  test.each(['en', 'ja'])('is never printed in %s', (language) => {
    const file = fileOf(dumpOf(rows));
    const others = [importCommand([file]), ['peek', file, '--table', 'Sessions']];
    return expectNoLeak(
      [...caseCommands([file], '--lang', language, '--with-names'), ...others],
      ['zqx', guid],
    );
  });

  test('leaves the key, page, time, size and filtered column in sight', async () => {
    const { stdout } = await loupe(['entries', fileOf(dumpOf(rows)), '--json']);
    expect(parseLines(stdout)[0]).toMatchObject({
      key: 'View',
      page: 'items/5',
      updatedTime: '2026-10-05T09:18:52.379',
      size: JSON.stringify(view).length,
      summary: expect.stringContaining('ClassA'),
    });
  });

  test('cannot drive the terminal, even when revealed', async () => {
    const value = '\x1b]0;title\x07\x9b2J\u202e';
    const file = fileOf(dumpOf([[guid, `key${value}`, '', value]]));
    const text = await loupe(['entries', file, '--reveal']);
    const json = await loupe(['entries', file, '--reveal', '--json']);
    expect((text.stdout + json.stdout).replaceAll('\n', '')).not.toMatch(/[\p{Cc}\p{Bidi_Control}]/u);
    expect(text.stdout).toContain('\\u001b]0;title');
    expect(JSON.parse(json.stdout).value).toBe(value);
  });
});
