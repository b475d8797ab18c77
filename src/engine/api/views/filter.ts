import type { ResolvedFilter } from '../../case/entry-conditions.ts';
import type { Candidate, Study } from '../../model/application.ts';
import type { EntryFilter } from '../../model/entry-filter.ts';
import { defineRefusal } from '../../model/refusal.ts';
import { plain } from '../../model/tagged.ts';

const noMatch = defineRefusal('no-match', {
  cause: {
    en: 'The case has no {what, select, user {user} other {site}} that matches “{text}”.',
    ja: '「{text}」に該当する{what, select, user {ユーザ} other {サイト}}がケースにありません。',
  },
  wayOut: {
    en: 'Give a part of the name, or the id. Names can be found only if the backup holds the Users and Sites tables.',
    ja: '名前の一部か ID で指定してください。名前で探すには、Users と Sites のテーブルを含むバックアップが必要です。',
  },
});

const severalMatches = defineRefusal('several-matches', {
  cause: {
    en: '“{text}” matches several: {matches}.',
    ja: '「{text}」に該当するものが複数あります: {matches}',
  },
  wayOut: { en: 'Give the id of the one that you mean.', ja: '対象を ID で指定してください。' },
});

const partOfName = defineRefusal('inexact-name', {
  cause: {
    en: '“{text}” is not a whole login or name. The nearest is {match}.',
    ja: '「{text}」と完全に一致するログイン ID や氏名がありません。最も近いのは {match} です。',
  },
  wayOut: { en: 'Give the whole login, or the id.', ja: 'ログイン ID 全体か ID で指定してください。' },
});

const searchLimit = 1000;

const longSearch = defineRefusal('long-search', {
  cause: {
    en: 'The text to look for is longer than {limit, number} characters.',
    ja: '検索する文字列が {limit, number} 文字を超えています。',
  },
  wayOut: { en: 'Look for a part of it.', ja: '文字列の一部で検索してください。' },
});

const idForms = { user: /^(?:user-|@)?(\d{1,15})$/, site: /^(?:site-|items\/)?(\d{1,15})$/ };

/** An id or alias; an exact name first, since a login may be all digits. */
export function candidatesFor(
  study: Study,
  what: 'user' | 'site',
  typed: string,
  limit: number,
): Candidate[] {
  const text = typed.normalize('NFKC').trim();
  const named = what === 'user' ? study.findUsers(text, limit) : study.findSites(text, limit);
  const id = idForms[what].exec(text)?.[1];
  if (id === undefined) return named;
  const byId = {
    id: Number(id),
    exact: true,
    detail: (what === 'user' ? study.userDetail?.(Number(id)) : null) ?? null,
  };
  if (id !== text) return [byId];
  const exact = named.filter((candidate) => candidate.exact);
  return [
    ...exact,
    ...(exact.some((candidate) => candidate.id === byId.id) ? [] : [{ ...byId, exact: exact.length === 0 }]),
  ];
}

/** With `exactly`, a name that only resembles the text is refused. */
export function resolveOne(
  study: Study,
  what: 'user' | 'site',
  given: number | string,
  exactly = false,
): number {
  if (typeof given === 'number') return given;
  const candidates = candidatesFor(study, what, given, 10);
  const exact = candidates.filter((candidate) => candidate.exact);
  const [first, ...others] = exact.length > 0 ? exact : candidates;
  if (!first) throw noMatch({ what: plain(what), text: plain(given) });
  if (exactly && !first.exact) throw partOfName({ text: plain(given), match: study.names[what](first.id) });
  if (others.length === 0) return first.id;
  throw severalMatches({
    text: plain(given),
    matches: [first, ...others].map(({ id }) => study.names[what](id)),
  });
}

export function resolveFilter(study: Study, filter: EntryFilter): ResolvedFilter {
  if ([filter.search, filter.key].some((text) => (text?.length ?? 0) > searchLimit))
    throw longSearch({ limit: searchLimit });
  return {
    ...filter,
    // A pasted word often brings a space with it.
    search: filter.search?.trim() || filter.search,
    user: filter.user === undefined ? undefined : resolveOne(study, 'user', filter.user),
    site: filter.site === undefined ? undefined : resolveOne(study, 'site', filter.site),
    timeAtAge: (store, age) => study.timeAtAge(store, age),
  };
}
