import { spawnSync } from 'node:child_process';
import { join } from 'node:path';

export const root = join(import.meta.dirname, '..');

export async function seconds(work) {
  const start = performance.now();
  await work();
  return (performance.now() - start) / 1000;
}

export async function median(runs, measure) {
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

/** Runs the built command as a whole process. Gives its median seconds, and its most processor time and MB. */
export async function timed(args, runs) {
  let reported = '';
  const time = await median(runs, () =>
    seconds(() => {
      const { status, stderr } = spawnSync(process.execPath, measured(...args), {
        stdio: ['ignore', 'ignore', 'pipe'],
        encoding: 'utf8',
      });
      if (status !== 0) throw new Error(stderr);
      reported += stderr;
    }),
  );
  return { time, processor: processorTime(reported), memory: peakMemory(reported) };
}

export const usageCells = ({ time, processor, memory }) => [
  ...[time, processor].map((figure) => `${figure.toFixed(1)} s`),
  `${memory.toFixed(0)} MB`,
];

export const row = (...cells) => console.log(`| ${cells.join(' | ')} |`);

export function heading(...cells) {
  console.log();
  row(...cells);
  row(...cells.map(() => '---'));
}

/** Prints a command's `usageCells`, and with `peer`, which gives its own seconds, how many times faster it is. */
export async function compare(label, args, { runs, peer }) {
  const usage = await timed(args, runs);
  const theirs = peer && (await median(runs, peer));
  row(
    label,
    ...usageCells(usage),
    ...(peer ? [`${theirs.toFixed(1)} s`, `${(theirs / usage.time).toFixed(1)}×`] : []),
  );
}
