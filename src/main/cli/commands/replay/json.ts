import type { Ask } from '../../engine.ts';
import { say } from '../../language.ts';
import { print, remark } from '../../terminal/output.ts';
import { jsonLine } from '../../terminal/text.ts';
import { actionsOf, pagesOf, trafficOf, type Compared, type Showing, type WordedStep } from './run.ts';
import { savedBy } from './traffic.ts';

/** `Object.fromEntries` makes own properties, so a key such as `__proto__` is printed like any other. */
const resultJson = ({ result }: WordedStep) =>
  Object.fromEntries(
    Object.entries(result).map(([name, value]) => [
      name,
      Array.isArray(value) ? Object.fromEntries(value) : value,
    ]),
  );

/** Prints a member of an object whose value is a list, a page at a time and an item a line. */
async function printList(
  name: string,
  pages: AsyncIterable<WordedStep[]>,
  itemOf: (step: WordedStep) => unknown,
): Promise<void> {
  let lines = [`  "${name}": [`];
  let last: string | undefined;
  for await (const steps of pages) {
    for (const step of steps) {
      if (last !== undefined) lines.push(`${last},`);
      last = `    ${jsonLine(await itemOf(step))}`;
    }
    await print(lines);
    lines = [];
  }
  await print([...lines, ...(last === undefined ? [] : [last]), '  ],']);
}

async function printTrafficJson(ask: Ask, run: Compared): Promise<void> {
  const [traffic, changed] = [await trafficOf(ask, run), await trafficOf(ask, run.changed)];
  if (!traffic) return;
  await print([`  "requests": ${jsonLine(traffic.lanes)},`, `  "totals": ${jsonLine(traffic.totals)},`]);
  if (!run.changed || !changed) return;
  const results = [];
  for await (const steps of pagesOf(ask, run.changed, false)) results.push(...steps.map(resultJson));
  const { lanes: requests, totals } = changed;
  await print([
    `  "whatIf": ${jsonLine({ results, requests, totals, saved: savedBy(traffic.totals, totals) })},`,
  ]);
}

/** `end` follows the closing brace. */
export async function printRunJson(ask: Ask, run: Compared, showing: Showing, end = ''): Promise<void> {
  await print(['{']);
  await printList('results', pagesOf(ask, run, false), resultJson);
  if (showing.explain || showing.isLog) {
    await printList('explanation', pagesOf(ask, run, showing.notableOnly), async (step) => ({
      ...step,
      result: undefined,
      actions: showing.explain ? await actionsOf(ask, run, step) : undefined,
    }));
  }
  await printTrafficJson(ask, run);
  const { rdb, redis, sessions, complete } = await ask('runStore', { run: run.run });
  const hashes = Object.fromEntries(redis.map(({ hash, fields }) => [hash, Object.fromEntries(fields)]));
  if (!complete) {
    await print(['  "storeCut": true,']);
    remark(
      say({
        en: 'The store is too large, and only its first part is printed.',
        ja: '保存値が多すぎるため、store は先頭の部分だけを出力します。',
      }),
    );
  }
  await print([`  "store": ${jsonLine(sessions ? { sessions } : { rdb, redis: hashes })}`, `}${end}`]);
}
