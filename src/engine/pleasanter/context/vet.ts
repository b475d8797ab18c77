import type { Replica } from '../../case/replica.ts';
import { isObject, isString, parseObject } from '../catalog/values/json.ts';
import type { RequestDetails } from './requests.ts';

const isFlag = (fact: unknown) => fact === true;
const isFields = (fact: unknown) => isObject(fact) && Object.values(fact).every(isString);

const tests: Record<keyof RequestDetails, (fact: unknown) => boolean> = {
  control: isString,
  duplicateKey: isString,
  typed: isString,
  given: (fact) => isString(fact) && parseObject(fact) !== undefined,
  filters: isFields,
  sorters: isFields,
  viewId: Number.isInteger,
  saveType: Number.isInteger,
  perUser: isFlag,
  reset: isFlag,
  sortReset: isFlag,
  picked: isFlag,
  language: isFlag,
  https: isFlag,
  remember: isFlag,
};
const namedTests = Object.entries(tests);

/** Whatever reads a request trusts its details to have their types. */
export function unsoundTable(replica: Replica): string | undefined {
  const sql = 'SELECT details FROM calls WHERE details NOT NULL';
  for (const { details } of replica.each<{ details: string }>(sql)) {
    const facts = parseObject(details);
    if (!facts || namedTests.some(([name, isSound]) => name in facts && !isSound(facts[name])))
      return 'calls';
  }
  return undefined;
}
