import { join } from 'node:path';
import { writeDump } from './data.ts';
import { compare, heading, root } from './measure.ts';

export async function benchCommands({ plain, withLogs, folder, entries, runs }) {
  const [tenth, saved] = [join(folder, 'tenth.sql'), join(folder, 'commands.loupe')];
  await writeDump(tenth, entries / 10, 0);
  const out = (name) => ['--out', join(folder, name), '--force'];
  heading('Command', 'Time', 'Peak memory');
  for (const [label, args] of [
    ['`--help`', ['--help']],
    ['`check`, a demo', ['check', join(root, 'resources/demos/bad-day')]],
    ['`check`, a tenth of the rows', ['check', tenth]],
  ])
    await compare(label, args, { runs });
  for (const [label, args] of [
    ['`import`, with SysLogs', ['import', withLogs, '--out', saved]],
    ['`explain`, on that case', ['explain', saved, '--symptom', 'filter-lost', '--user', '5', '--site', '5']],
    ['`report` as HTML, on that case', ['report', saved, ...out('report.html')]],
    ['`report` as a shareable case, on that case', ['report', saved, ...out('shared.loupe')]],
    ['`preflight --to redis`, on that case', ['preflight', saved, '--to', 'redis']],
    ['`diff` of that case and the dump', ['diff', saved, plain]],
  ])
    await compare(label, args, { runs: 1 });
}
