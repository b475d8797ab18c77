import { spawnSync } from 'node:child_process';
import { parseArgs } from 'node:util';
import { fileOf, guid, scratchPath } from '../test/support/dumps.ts';
import { heading, measured, processorTime, row } from './measure.ts';
import { skews } from './skews.ts';

// Runs every command on skewed data at two sizes, ten times apart. Fails if one grows faster than its input.

const out = (name) => ['--out', scratchPath(name)];
const steps = [
  { op: 'context', guid: guid(0), page: 'items/1' },
  { op: 'get' },
  { op: 'get', owner: '@2' },
  { op: 'wait', seconds: 1e6 },
  { op: 'cleanup' },
];
const script = () => fileOf('script.json', JSON.stringify({ steps }));
const ofBothSystems = ['check', 'import', 'entries', 'peek', 'report', 'share', 'diff', 'explain'];
const ofTheLog = ['incidents', 'activity', 'logins'];

const commands = {
  check: (input) => ['check', input],
  import: (input) => ['import', input, ...out('case.loupe')],
  entries: (input) => ['entries', input, '--json'],
  peek: (input) => ['peek', input],
  report: (input) => ['report', input, ...out('report.html')],
  share: (input) => ['report', input, ...out('shared.loupe')],
  diff: (input, later) => ['diff', input, later, '--json'],
  explain: (input, _, skew) => [
    ...['explain', input],
    ...(skew === 'session'
      ? ['--symptom', 'session-lost']
      : ['--symptom', 'filter-lost', '--page', 'items/1']),
    ...(skew === 'session' ? [] : skew === 'hash' ? ['--owner', 'browser-1'] : ['--user', '2']),
  ],
  'to-redis': (input) => ['preflight', input, '--to', 'redis'],
  'to-mysql': (input) => ['preflight', input, '--to', 'mysql'],
  remedy: (input, _, skew) => [
    ...['remedy', input, ...out('remedy.txt')],
    ...['--rule', ['browser', 'hash'].includes(skew) ? 'duplicate-key' : 'misplaced-view'],
  ],
  replay: (input, _, skew) => (skew === 'monitor' ? ['replay', input] : ['replay', script(), input]),
  incidents: (input) => ['incidents', input, '--json'],
  activity: (input) => ['activity', input, '--json'],
  logins: (input) => ['logins', input, '--json'],
  partitions: (input) => ['partitions', input, '--from', '2', '--to', '3'],
};

function applies(command, skew) {
  if (skew === 'monitor') return command === 'replay';
  if (ofTheLog.includes(command)) return ['browser', 'person'].includes(skew);
  return ofBothSystems.includes(command) || (command === 'partitions') === (skew === 'session');
}

const option = (value) => ({ type: 'string', default: value });
const { values } = parseArgs({
  options: {
    rows: option('25000'),
    skews: option(Object.keys(skews).join()),
    only: option(Object.keys(commands).join()),
    patience: option('120'),
  },
});

/** Twice the input's growth, which leaves room for sorting and for noise. */
const allowed = 20;
/** Less work than this is lost in the noise of starting. */
const leastSeconds = 0.15;

function secondsOf(args) {
  const { status, stderr, error } = spawnSync(process.execPath, measured(...args, '--lang', 'en'), {
    stdio: ['ignore', 'ignore', 'pipe'],
    encoding: 'utf8',
    timeout: values.patience * 1000,
    killSignal: 'SIGKILL',
  });
  if (error?.code === 'ETIMEDOUT') return Infinity;
  if (status !== 0) throw new Error(`${args.join(' ')}\n${stderr}`);
  return processorTime(stderr);
}

const chores = (globalThis.choresAfterFile = []);
const sizes = [values.rows / 10, Number(values.rows)];
try {
  heading('Data', 'Command', ...sizes.map((size) => `${size} rows`), 'Growth, less starting');
  for (const skew of values.skews.split(',')) {
    const start = secondsOf([skew === 'monitor' ? 'replay' : 'check', skews[skew](6, 0)]);
    const inputs = sizes.map((size) => [0, 1].map((turn) => skews[skew](size, turn)));
    for (const command of values.only.split(',').filter((name) => applies(name, skew))) {
      const [small, large] = inputs.map((pair) => secondsOf(commands[command](...pair, skew)));
      const growth = Math.max(0, large - start) / Math.max(small - start, leastSeconds);
      const holds = growth <= allowed;
      if (!holds) process.exitCode = 1;
      row(
        skew,
        command,
        `${small.toFixed(2)} s`,
        `${large.toFixed(2)} s`,
        `${growth.toFixed(1)}×${holds ? '' : ', more than its input'}`,
      );
    }
  }
} finally {
  for (const chore of chores) chore();
}
