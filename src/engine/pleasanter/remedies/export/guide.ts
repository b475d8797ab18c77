import { just } from '../../../model/message.ts';
import type { TableShape } from '../../../model/records.ts';
import type { ExportGuide, ExportOrder, ExportStep, ExportTarget } from '../../../model/remedy.ts';
import { plain } from '../../../model/tagged.ts';
import { parameterCommands } from './parameters.ts';
import { servers } from './servers.ts';
import { folder, inFolder, type Commands } from './shell.ts';
import { isOptional } from './tables.ts';
import { badName, say } from './wording.ts';

const usualDays = 7;
const products = { postgresql: 'PostgreSQL', mysql: 'MySQL', sqlserver: 'SQL Server' };

/** No quote, space or leading dash, so that it is one word to both shells and to every client. */
const safeName = /^[\p{L}\p{N}_.:][\p{L}\p{N}_.:@\\-]*(?<!\\)$/u;

export function exportGuide(order: ExportOrder, shapes: TableShape[]): ExportGuide {
  const { targets, platforms, days = usualDays } = order;
  for (const option of ['host', 'user', 'database'] as const) {
    if (!safeName.test(order[option] ?? 'unset')) throw badName({ option: plain(`--${option}`) });
  }
  const forPlatforms = (commands: Commands) =>
    platforms.map((platform) => ({ platform, text: plain(inFolder(commands)[platform].join('\n')) }));

  function stepOf(id: ExportTarget): ExportStep {
    const isBesideDatabase = id === 'redis' && targets.length > 1;
    const commands = forPlatforms(servers[id]({ ...(isBesideDatabase ? {} : order), shapes, days }));
    if (id === 'redis') return { id, title: say.redis(), note: say.redisNote(), commands };
    const optional = shapes.filter(isOptional).map(({ name }) => plain(name));
    const note = say.databaseNote({ days, more: say[id]({ optional }) });
    return { id, title: say.database({ product: plain(products[id]) }), note, commands };
  }

  const steps: ExportStep[] = [
    ...targets.map(stepOf),
    {
      id: 'parameters',
      title: say.parameters(),
      note: say.parametersNote(),
      commands: forPlatforms(parameterCommands),
    },
  ];
  const instructions = steps.flatMap(({ title, note, commands }, index) => [
    say.heading({ number: index + 1, title, note }),
    ...commands.flatMap(({ platform, text }) => [say[platform](), just(text)]),
  ]);
  return {
    steps,
    message: [say.opening(), say.now(), ...instructions, say.closing({ folder: plain(folder) })],
  };
}
