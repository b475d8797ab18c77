// What uses the session on a page's behalf, though no code of the page calls it.
import { simpleName } from './code/classes.ts';
import type { Type } from './code/outline.ts';
import type { Program } from './code/program.ts';
import type { Endpoint } from './facts.ts';
import type { Tag } from './markup.ts';
import type { Place } from './stated.ts';

const sessionEvent = /_(?:On)?(?:(?:Post)?AcquireRequestState|(?:Pre|Post)RequestHandlerExecute)$|^Init$/i;
const dataMethods = ['select', 'selectcount', 'insert', 'update', 'delete'].map((verb) => `${verb}method`);

const withOnly = (type: Type, runs: (name: string) => boolean): Type => ({
  ...type,
  members: type.members.filter(({ name }) => runs(name)),
});

/** The parts of Global.asax and of modules that run while any request has its session, as a login check does. */
export const aroundEveryRequest = ({ types }: Program): Type[] =>
  types
    .filter(
      ({ source, bases }) =>
        /\.asax\b/i.test(source.path) ||
        bases.some((base) => ['httpapplication', 'ihttpmodule'].includes(simpleName(base))),
    )
    .map((type) => withOnly(type, (name) => sessionEvent.test(name)));

/** The methods that an ObjectDataSource calls. Undefined if their class is in none of the files. */
export function dataSourceCode({ attributes }: Tag, program: Program, from: string): Type[] | undefined {
  const name = attributes.get('typename')?.split(',')[0]?.trim() ?? '';
  const methods = dataMethods.map((method) => attributes.get(method)?.toLowerCase());
  const types = program.find(name, from).flatMap((type) => program.lineage(type).types);
  // A typed DataSet's adapter is generated from its schema, and knows no session.
  if (types.length === 0 && !name.endsWith('TableAdapter')) return undefined;
  return types.map((type) => withOnly(type, (member) => methods.includes(member.toLowerCase())));
}

/** What a control that is not among the site's files is known to do with the session. */
export function usesOfControl({ name }: Tag, place: Place): Endpoint['uses'] {
  if (name === 'asp:sessionparameter') return { any: place, displayRead: place };
  return name.endsWith(':reportviewer') ? { any: place, change: place, displayChange: place } : {};
}
