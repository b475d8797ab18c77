import { unrecorded, type RequestDetails } from '../context/requests.ts';
import { isObject, isString } from '../catalog/values/json.ts';
import { quickFilters } from '../catalog/view/criteria.ts';
import type { StandIns } from './stand-ins.ts';
import { columnIn, filterValue, viewStandIn } from './values.ts';

type Rule = (fact: unknown, standIns: StandIns) => unknown;
type Field = [name: string, value: string];

const number: Rule = (fact) => (typeof fact === 'number' ? fact : undefined);
const flag: Rule = (fact) => (fact === true ? fact : undefined);
const dropped: Rule = () => undefined;

const text =
  (rewrite: (text: string, standIns: StandIns) => string): Rule =>
  (fact, standIns) =>
    isString(fact) ? rewrite(fact, standIns) : undefined;

const fields =
  (rewrite: (field: Field, standIns: StandIns) => Field): Rule =>
  (fact, standIns) =>
    isObject(fact)
      ? Object.fromEntries(
          Object.entries(fact).map(([name, value]) => rewrite([name, String(value)], standIns)),
        )
      : undefined;

/** The stand-ins are those of stored and saved views, so that a logged filter still matches the stored one. */
function filterStandIn([name, value]: Field, standIns: StandIns): Field {
  const unlessUnrecorded = (standIn: () => string) => (value === unrecorded ? value : standIn());
  if (name === 'Search') return [name, unlessUnrecorded(() => standIns.personal('text', value))];
  if (quickFilters.some((quick) => quick === name)) return [name, value && 'true'];
  return [`_${columnIn(standIns)(name.slice(1))}`, unlessUnrecorded(() => filterValue(value, standIns))];
}

const ownControls = new Set([
  ...['Search', 'Reset', ...quickFilters].map((name) => `ViewFilters_${name}`),
  ...['ViewSorters_Reset', 'ViewSelector', 'Grid', 'FilterButton', 'Login', 'CreateCommand', 'UpdateCommand'],
]);

/** A site's scripts may add controls of any name. */
function controlStandIn(control: string, standIns: StandIns): string {
  const [, stem, column] = /^(View(?:Filters(?:OnGridHeader)?|Sorters)__)(.+)$/s.exec(control) ?? [];
  if (stem !== undefined && column !== undefined) return stem + columnIn(standIns)(column);
  return ownControls.has(control) ? control : standIns.personal('text', control);
}

const rules: Record<keyof RequestDetails, Rule> = {
  control: text(controlStandIn),
  typed: dropped,
  duplicateKey: text((key, standIns) => standIns.key(key)),
  given: text(viewStandIn),
  filters: fields(filterStandIn),
  sorters: fields(([column, order], standIns) => [
    column === unrecorded ? column : columnIn(standIns)(column),
    order === 'asc' || order === 'desc' ? order : 'release',
  ]),
  viewId: number,
  saveType: number,
  perUser: flag,
  reset: flag,
  sortReset: flag,
  picked: flag,
  language: flag,
  https: flag,
  remember: flag,
};

/** A fact leaves only through the rule for its name. */
export function requestDetailsStandIn(json: string, standIns: StandIns): string {
  const stored = JSON.parse(json) as Partial<Record<string, unknown>>;
  return JSON.stringify(
    Object.fromEntries(Object.entries(rules).map(([name, rule]) => [name, rule(stored[name], standIns)])),
  );
}
