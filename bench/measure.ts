import { spawnSync } from 'node:child_process';
import { join } from 'node:path';

export const root = join(import.meta.dirname, '..');

export async function seconds(work) {
  const start = performance.now();
  await work();
  return (performance.now() - start) / 1000;
}

async function median(runs, measure) {
  const figures = [];
  for (let run = 0; run < runs; run++) figures.push(await measure());
  return figures.sort((a, b) => a - b)[Math.floor(runs / 2)];
}

/** On Linux `maxRSS` starts at the parent's size, and the status file's figure does not. */
const reportUsage = `data:text/javascript,${encodeURIComponent(`import { readFileSync } from 'node:fs';
  const status = () => (process.platform === 'linux' ? readFileSync('/proc/self/status', 'utf8') : '');
  process.on('exit', () => console.error('rss', /VmHWM:\\s+(\\d+)/.exec(status())?.[1] ?? process.resourceUsage().maxRSS));
  process.on('exit', () => console.error('cpu', process.cpuUsage().user + process.cpuUsage().system));`)}`;

/** Node's arguments for the built command, which then reports what `peakMemory` and `processorTime` read. */
export const measured = (...args) => ['--import', reportUsage, join(root, 'bin/session-loupe.js'), ...args];

export const peakMemory = (stderr) =>
  Math.max(...[...stderr.matchAll(/^rss (\d+)$/gm)].map((match) => match[1] / 1024));

/** Seconds, of all threads together. */
export const processorTime = (stderr) =>
  Math.max(...[...stderr.matchAll(/^cpu (\d+)$/gm)].map((match) => match[1] / 1e6));

/** Runs the built command as a whole process, and gives its peak memory in MB. */
function loupe(...args) {
  const { status, stderr } = spawnSync(process.execPath, measured(...args), {
    stdio: ['ignore', 'ignore', 'pipe'],
    encoding: 'utf8',
  });
  if (status !== 0) throw new Error(stderr);
  return peakMemory(stderr);
}

export const row = (...cells) => console.log(`| ${cells.join(' | ')} |`);

export function heading(...cells) {
  console.log();
  row(...cells);
  row(...cells.map(() => '---'));
}

/** Prints a command's time and memory, and with `peer`, which gives its own seconds, how many times faster it is. */
export async function compare(label, args, { runs, peer }) {
  let memory = 0;
  const own = await median(runs, () => seconds(() => (memory = Math.max(memory, loupe(...args)))));
  const theirs = peer && (await median(runs, peer));
  row(
    label,
    `${own.toFixed(2)} s`,
    `${memory.toFixed(0)} MB`,
    ...(peer ? [`${theirs.toFixed(1)} s`, `${(theirs / own).toFixed(1)}×`] : []),
  );
}
