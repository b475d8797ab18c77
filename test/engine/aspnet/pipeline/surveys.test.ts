import { expect, it } from 'vitest';
import { PartitionSurveys } from '../../../../src/engine/api/simulator/partitions.ts';
import { aspnet } from '../../../../src/engine/aspnet/index.ts';
import { studyOf } from '../../../support/case.ts';
import { sample } from './play.ts';

it('ends a count of stranded sessions when it is stopped, superseded, or its case is closed', async () => {
  const open = { application: aspnet, study: await studyOf([sample('ASPState.sql')]) };
  const [holder, surveys] = [{ case: open, current: open }, new PartitionSurveys()];
  const count = () => surveys.run({ from: 2, to: 2 }, holder);

  const stopped = count();
  surveys.stop();
  await expect(stopped).rejects.toThrow('cancelled');

  const [first, second] = [count(), count()];
  await expect(first).rejects.toThrow('cancelled');
  expect(await second).toMatchObject({ sessions: 36, stranded: { x86: 0, x64: 0 } });

  const orphaned = count();
  holder.current = undefined;
  await expect(orphaned).rejects.toThrow('cancelled');
});
