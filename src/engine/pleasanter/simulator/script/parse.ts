import { defineMessages } from '../../../model/message.ts';
import type { Values } from '../../../model/script-fields.ts';
import { readScript, refuse, type ReadStep } from '../../../model/script-reading.ts';
import { operations } from '../operations/index.ts';
import type { Operation } from './operation.ts';
import { setupFields } from './setup.ts';

const say = defineMessages('script', {
  noJob: {
    en: 'No earlier lock step has this job.',
    ja: 'この名前の処理を開始する lock のステップが、これより前にありません。',
  },
  pageAndUrl: { en: 'A context takes page or url, not both.', ja: 'page と url は同時に指定できません。' },
});

export type ScriptStep = ReadStep<Operation>;

export interface Script {
  setup: Values<typeof setupFields>;
  steps: ScriptStep[];
}

export function parseScript(given: unknown): Script {
  const script = readScript(given, setupFields, operations);
  const jobs = new Set<unknown>();
  for (const [index, { operation, values }] of script.steps.entries()) {
    if (operation.op === 'lock') jobs.add(values.job);
    if ('job' in values && !jobs.has(values.job)) refuse(index, 'job', say.noJob());
    if (operation.op === 'context' && values.url !== undefined && values.page !== undefined)
      refuse(index, 'url', say.pageAndUrl());
  }
  return script;
}
