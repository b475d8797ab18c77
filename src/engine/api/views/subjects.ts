import type { Candidate } from '../../model/application.ts';
import type { OpenCase } from '../open-case.ts';
import { candidatesFor } from './filter.ts';

const longestPair = 6;

/** By a part of the name; or else as a mail would give it, with さん or in a pasted URL. */
export function subjectsIn(
  { application, study }: OpenCase,
  what: 'user' | 'site',
  text: string,
  limit: number,
): Pick<Candidate, 'id' | 'detail'>[] {
  const found = candidatesFor(study, what, text, limit);
  if (found.length > 0) return found;
  const ids = application.investigator.particularsIn?.(study, text)[`${what}s`] ?? [];
  return ids
    .slice(0, limit)
    .map((id) => ({ id, detail: (what === 'user' && study.userDetail?.(id)) || null }));
}

/** A person and a table in one text, in either order. A name or a title may have spaces of its own. */
export function pairsIn(open: OpenCase, text: string, limit: number): { user: number; site: number }[] {
  const pairs = (users: number[], sites: number[]) =>
    users.flatMap((user) => sites.map((site) => ({ user, site })));
  const idsOf = (what: 'user' | 'site', words: string[]) =>
    candidatesFor(open.study, what, words.join(' ').replace(/(?<=.)(?:さん|様)$/, ''), limit).map(
      ({ id }) => id,
    );
  const words = text.split(' ');
  const split = (words.length > longestPair ? [] : words.slice(1)).flatMap((_, at) => {
    const [head, tail] = [words.slice(0, at + 1), words.slice(at + 1)];
    return [
      ...pairs(idsOf('user', head), idsOf('site', tail)),
      ...pairs(idsOf('user', tail), idsOf('site', head)),
    ];
  });
  if (split.length > 0 || text === '') return split.slice(0, limit);
  const { users = [], sites = [] } = open.application.investigator.particularsIn?.(open.study, text) ?? {};
  return pairs(users, sites).slice(0, limit);
}
