import type { Study } from '../../model/application.ts';
import { defineMessage, just, languages } from '../../model/message.ts';
import { shown } from '../../model/tagged.ts';
import { disclose } from '../../report/disclose.ts';
import type { OpenCase } from '../open-case.ts';
import type { Suggestion, SuggestionKind } from '../results.ts';
import { ownerArticle, searchCatalog } from './catalog.ts';
import { candidatesFor } from './filter.ts';

const limit = 8;

const timesStored = defineMessage('suggest.times-stored', {
  en: '{count, plural, one {# entry} other {# entries}}',
  ja: '保存値 {count, number} 件',
});

type Found = Omit<Suggestion, 'kind'>[];

export const userSuggestion = (study: Study, id: number): Suggestion => ({
  kind: 'user',
  value: study.names.user(id),
  detail: study.userDetail?.(id) ?? null,
});

const people =
  (what: 'user' | 'site') =>
  (open: OpenCase, text: string): Found =>
    candidatesFor(open.study, what, text, limit).map(({ id, detail }) => ({
      value: open.study.names[what](id),
      detail,
    }));

function owners({ replica, study }: OpenCase, text: string): Found {
  const startsWith = (column: string, prefix: string) =>
    replica.column<string>(
      `SELECT name FROM owners WHERE ${column} >= ? AND ${column} < ? AND entries > 0 ORDER BY ${column} LIMIT ?`,
      ...[prefix, `${prefix}\u{10FFFF}`, limit],
    );
  const names = new Set([
    ...startsWith('alias', text.toLowerCase()),
    ...startsWith('name', text),
    ...startsWith('name', text.toUpperCase()),
  ]);
  return [...names].slice(0, limit).map((name) => {
    const { kind, userId } = replica.owner(name) ?? {};
    return {
      value: study.names.owner(name),
      detail: just([ownerArticle(kind).title, ...(userId ? [study.names.user(userId)] : [])]),
    };
  });
}

const keys = (open: OpenCase | undefined, text: string): Found =>
  searchCatalog(text, open?.application)
    .keys.slice(0, limit)
    .map(({ kind, pattern, title }) => ({
      value: shown(pattern.text, { code: true, link: { to: 'key', kind: kind.text } }),
      detail: title,
    }));

/** The names that a site's own code gave, which no catalog can list. */
function items({ replica, study }: OpenCase, text: string): Found {
  if (!study.sessions) return [];
  return replica
    .rows<{ name: string; alias: string; entries: number }>(
      `SELECT name, alias, entries FROM keys WHERE name <> '' AND (instr(lower(name), lower(?)) > 0 OR alias = ?)
        ORDER BY alias = ? DESC, entries DESC, name LIMIT ?`,
      ...[text, text, text, limit],
    )
    .map(({ name, alias, entries }) => ({
      value: { ...study.names.key(name), link: { to: 'item', key: alias } },
      detail: timesStored({ count: entries }),
    }));
}

function findings({ judgement }: OpenCase, text: string): Found {
  const mentions = (part: unknown) =>
    languages.some((language) =>
      JSON.stringify(disclose(part, { language, audience: 'outside', form: 'text' }, ''))
        .toLowerCase()
        .includes(text.toLowerCase()),
    );
  return judgement.findings
    .filter(({ rule }, index, all) => all.findIndex((other) => other.rule.text === rule.text) === index)
    .filter(({ rule, name, title, symptoms }) =>
      mentions([rule, name, title, symptoms.map((symptom) => symptom.title)]),
    )
    .slice(0, limit)
    .map(({ rule, name }) => ({
      value: shown(rule.text, { code: true, link: { to: 'finding', rule: rule.text } }),
      detail: name,
    }));
}

const finders = { user: people('user'), site: people('site'), finding: findings, item: items, owner: owners };

export function suggest(
  open: OpenCase | undefined,
  text: string,
  kinds: SuggestionKind[] = ['user', 'site', 'item', 'finding', 'key', 'owner'],
): Suggestion[] {
  return kinds.flatMap((kind) => {
    const found = kind === 'key' ? keys(open, text) : open ? finders[kind](open, text.trim()) : [];
    return found.map((each) => ({ kind, ...each }));
  });
}
