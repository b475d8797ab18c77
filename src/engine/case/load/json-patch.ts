type Branch = Record<string, unknown> | unknown[];

export interface Operation {
  op: string;
  path: string;
  value?: unknown;
}

const isOperation = (item: Partial<Operation> | null): boolean =>
  ['add', 'replace', 'remove'].includes(item?.op ?? '') && typeof item?.path === 'string';

export const isPatch = (content: unknown): content is Operation[] =>
  Array.isArray(content) && content.every(isOperation);

export const stepsOf = ({ path }: Operation): string[] => path.replace(/^\/+/, '').split('/');

const isBranch = (value: unknown): value is Branch => typeof value === 'object' && value !== null;
const MAX_STEPS = 32;

/**
 * A copy of `document` with the operation done. The patch was made against the file with all its keys filled
 * in and in Pleasanter's letter case, so a missing branch is made and names match in any case.
 */
export function patched(document: unknown, operation: Operation, steps = stepsOf(operation)): unknown {
  const [step, ...rest] = steps;
  if (step === undefined) return operation.value;
  if (rest.length > MAX_STEPS) return document;
  const isRemoved = rest.length === 0 && operation.op === 'remove';
  const branch = isBranch(document) ? document : /^(-|\d+)$/.test(step) ? [] : {};
  if (Array.isArray(branch)) {
    const at = step === '-' ? branch.length : Number(step);
    const replaced = Number(rest.length > 0 || operation.op !== 'add');
    return branch.toSpliced(at, replaced, ...(isRemoved ? [] : [patched(branch[at], operation, rest)]));
  }
  const isStep = ([name]: [string, unknown]) => name.toLowerCase() === step.toLowerCase();
  const properties = Object.entries(branch);
  const changed = isRemoved ? [] : [[step, patched(properties.findLast(isStep)?.[1], operation, rest)]];
  return Object.fromEntries([...properties.filter((property) => !isStep(property)), ...changed]);
}
