import { checkNames, commandsFor, instructionsOf, redisStep } from '../../../model/export.ts';
import type { TableShape } from '../../../model/records.ts';
import type { ExportGuide, ExportOrder, ExportStep, ExportTarget } from '../../../model/remedy.ts';
import { howToSend } from '../../../model/shareable-route.ts';
import { plain } from '../../../model/tagged.ts';
import { parameterCommands } from './parameters.ts';
import { redisExport } from './redis.ts';
import { servers } from './servers.ts';
import { isOptional } from './tables.ts';
import { say } from './wording.ts';

const folder = 'pleasanter-export';
const usualDays = 7;
const products = { postgresql: 'PostgreSQL', mysql: 'MySQL', sqlserver: 'SQL Server' };

export function exportGuide(order: ExportOrder, shapes: TableShape[]): ExportGuide {
  const { targets, days = usualDays } = order;
  checkNames(order);

  function stepOf(id: ExportTarget): ExportStep {
    if (id === 'redis') return redisStep(order, folder, say.redisNote(), redisExport);
    const commands = commandsFor(order, folder, servers[id]({ ...order, shapes, days }));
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
      commands: commandsFor(order, folder, parameterCommands),
    },
  ];
  return {
    steps,
    message: [
      say.opening(),
      say.now(),
      ...instructionsOf(steps),
      ...howToSend(order, folder, say.closing({ folder: plain(folder) })),
    ],
  };
}
