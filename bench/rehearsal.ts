import { execFileSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { cpus, tmpdir } from 'node:os';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { openReplica } from '../src/engine/case/file.ts';
import { ledgerOf } from '../src/engine/pleasanter/history/index.ts';
import { pleasanter } from '../src/engine/pleasanter/index.ts';
import { lossesIn } from '../src/engine/pleasanter/investigation/incidents.ts';
import { dumpText } from '../test/support/dumps.ts';
import { rehearse } from '../test/engine/pleasanter/rehearsal/rehearse.ts';
import { heading, root, row } from './measure.ts';

const { values } = parseArgs({ options: { requests: { type: 'string', default: '300000' } } });
const limit = 5;
const week = join(root, 'test/samples/pleasanter/weeks/ordinary');
const changes = [
  ['`--retention 10080`', { retention: 10_080 }],
  ['`--release 1.5.9.0`', { release: '1.5.9.0' }],
  ['`--save-type 1=user`', { saveTypes: [{ site: 1, type: 'user' }] }],
  ['`--to redis`', { to: 'redis' }],
  ['`--nodes 2`', { nodes: 2 }],
];

const loupe = (...args) =>
  execFileSync(process.execPath, [join(root, 'src/main/cli/main.ts'), ...args], {
    encoding: 'utf8',
    maxBuffer: 1 << 30,
    stdio: ['ignore', 'pipe', 'ignore'],
  });

const tableOf = (name) =>
  loupe('peek', join(week, 'pleasanter.dump'), '--table', name, '--reveal', '--json')
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));

/** The sample week, with its twenty people copied until the log is long enough. */
function crowdedWeek(requests) {
  const log = tableOf('SysLogs').sort((a, b) => a.SysLogId - b.SysLogId);
  const copies = Math.ceil(requests / log.length);
  const kept = [
    'CreatedTime',
    'SysLogType',
    'Class',
    'Method',
    'HttpMethod',
    'Url',
    'UrlReferer',
    'RequestData',
  ];
  kept.push('UserAgent', 'MachineName', 'AssemblyVersion', 'Elapsed');
  const userIn = (copy, id) => Number(id) && Number(id) + 100 * copy;
  const SysLogs = log.flatMap((each) =>
    Array.from({ length: each.Url && each.Method !== 'Application_Start' ? copies : 1 }, (_, copy) => ({
      ...Object.fromEntries(kept.map((name) => [name, each[name]])),
      SysLogId: copy * log.length + Number(each.SysLogId),
      SessionGuid: each.SessionGuid?.trim().replace(/^.{4}/, String(copy).padStart(4, '0')),
      UserHostAddress: each.UserHostAddress?.replace(/^\d+\.\d+\.\d+/, `10.${copy >> 8}.${copy & 255}`),
      Creator: userIn(copy, each.Creator),
      Updator: userIn(copy, each.Updator),
    })),
  );
  return { SysLogs, Sites: tableOf('Sites'), Items: tableOf('Items') };
}

function timed(work) {
  const [wall, start] = [performance.now(), process.threadCpuUsage()];
  const result = work();
  const { user, system } = process.threadCpuUsage(start);
  return { result, own: (user + system) / 1e6, elapsed: (performance.now() - wall) / 1000 };
}

const folder = mkdtempSync(join(tmpdir(), 'loupe-bench-'));
try {
  const [dump, saved] = [join(folder, 'week.sql'), join(folder, 'week.loupe')];
  writeFileSync(dump, dumpText(crowdedWeek(Number(values.requests))));
  loupe('import', dump, join(week, 'Parameters'), '--out', saved);
  const replica = openReplica(saved);
  const study = pleasanter.study(replica, pleasanter.settings.complete(replica, replica.settings('file')));
  const requests = replica.number('SELECT count(*) FROM requests');
  console.log(`${requests} requests; ${cpus().length} × ${cpus()[0].model}; Node ${process.version}`);
  heading('Replay', 'Incidents', 'Processor time', 'Elapsed');
  const print = (label, { result, own, elapsed }) =>
    row(label, result.length, `${own.toFixed(1)} s`, `${elapsed.toFixed(1)} s`);
  print(
    'The week as it was, once for a case',
    timed(() => lossesIn(ledgerOf(study))),
  );
  for (const [label, change] of changes) {
    const figures = timed(() => rehearse(study, change).rehearsal.incidents);
    print(label, figures);
    if (figures.own > (limit * requests) / 300_000) process.exitCode = 1;
  }
  replica.db.close();
} finally {
  rmSync(folder, { recursive: true, force: true });
}
