import type { Request, Result } from '../../../engine/api/protocol.ts';
import { href } from '../../state/links.ts';

export type Question = Omit<Request<'explain'>, 'letter'>;
export type Incident = Result<'alternatives'>['incidents'][number];
type Params = Partial<Record<string, string>>;

/** Stands in the address for a person or place that the engineer does not know. */
export const notKnown = '-';
/** Begins the name of a parameter that changes a step's answer. */
export const supposing = 'if.';

const idIn = (text: string | undefined) =>
  text === undefined || text === notKnown ? undefined : Number(text);

export function questionIn(params: Params): Question {
  const { symptom, key, owner, url, page, when } = params;
  const suppose = Object.entries(params).flatMap(([name, value]) =>
    name.startsWith(supposing) && value !== undefined ? [[name.slice(supposing.length), value] as const] : [],
  );
  return {
    symptom,
    key,
    owner,
    url,
    page,
    when,
    user: idIn(params.user),
    site: idIn(params.site),
    suppose: Object.fromEntries(suppose),
  };
}

export function addressOf({ suppose = {}, user = notKnown, site = notKnown, ...rest }: Question): string {
  const changed = Object.entries(suppose).map(([name, value]) => [supposing + name, value] as const);
  return href('investigate', { ...rest, user, site, ...Object.fromEntries(changed) });
}

/** The steps that the symptom has. */
export const shownSteps = ({ steps }: Result<'explain'>): Result<'explain'>['steps'] =>
  steps.filter(({ moot }) => !moot);

/** Parameters that take back every changed answer. */
export const unsupposed = (params: Params): Record<string, null> =>
  Object.fromEntries(
    Object.keys(params).flatMap((name) => (name.startsWith(supposing) ? [[name, null]] : [])),
  );
