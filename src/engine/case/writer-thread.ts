import { parentPort, workerData } from 'node:worker_threads';
import { Inserter } from './btree/inserter.ts';
import { Gate } from './gate.ts';
import type { WriterOrder, WriterReport, WriterSetup } from './writer.ts';

const { path, tables, ...setup } = workerData as WriterSetup;
const gate = new Gate(setup.gate);
let inserter: Inserter | undefined;
let failure: WriterReport['failure'];

function attempt(work: () => void): void {
  try {
    if (!failure) work();
  } catch (error) {
    failure = { message: String(error), code: (error as { code?: string }).code };
    Atomics.store(setup.failed, 0, 1);
  }
}

const report = (message: WriterReport) => parentPort?.postMessage(message);

attempt(() => (inserter = new Inserter(path, tables)));
parentPort?.on('message', (order: WriterOrder) => {
  if ('batch' in order) {
    attempt(() => inserter?.insert(order.batch));
    gate.leave();
  } else if ('amendments' in order) {
    attempt(() => inserter?.finish(order.amendments));
  } else {
    inserter?.close();
    report({ failure });
    parentPort?.close();
  }
});
report({});
