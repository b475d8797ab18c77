import { common } from '../../../../resources/texts/common.ts';
import type { Study } from '../../model/application.ts';
import type { Judgement } from '../../model/finding.ts';
import { defineMessage, just } from '../../model/message.ts';
import { oncePer } from '../../model/once-per.ts';
import { shown } from '../../model/tagged.ts';
import type { OpenCase } from '../open-case.ts';
import type { Suggestion, SuggestionKind } from '../results.ts';
import { wordingsOf } from '../words/articles.ts';
import { LiteralIndex } from '../words/literal.ts';
import { symptomsIn } from '../words/symptoms.ts';
import { ownerArticle, searchCatalog } from './catalog.ts';
import { pairsIn, subjectsIn } from './subjects.ts';

const limit = 8;

const timesStored = defineMessage('suggest.times-stored', common.entryCount);

type Found = Omit<Suggestion, 'kind'>[];

export const userSuggestion = (study: Study, id: number): Suggestion => ({
  kind: 'user',
  value: study.names.user(id),
  detail: study.userDetail?.(id) ?? null,
});

const people =
  (what: 'user' | 'site') =>
  (open: OpenCase, text: string): Found =>
    subjectsIn(open, what, text, limit).map(({ id, detail }) => ({
      value: open.study.names[what](id),
      detail,
    }));

const visits = (open: OpenCase, text: string): Found =>
  pairsIn(open, text, limit).map(({ user, site }) => ({
    value: { ...open.study.names.user(user), link: { to: 'user', user, site } },
    detail: just(open.study.names.site(site)),
  }));

function symptoms({ application, study }: OpenCase, text: string): Found {
  const said = symptomsIn(application, text).fits.filter(({ extent }) => extent !== 'topic');
  if (said.length === 0) return [];
  const { users = [], sites = [] } = application.investigator.particularsIn?.(study, text) ?? {};
  const [user, site] = [users, sites].map((ids) => (ids.length === 1 ? ids[0] : undefined));
  return said.slice(0, 3).map(({ id }) => ({
    value: shown(id, { code: true, link: { to: 'symptom', symptom: id, user, site } }),
    detail: application.investigator.symptoms().find((each) => each.id.text === id)?.title ?? null,
  }));
}

function owners({ application, replica, study }: OpenCase, text: string): Found {
  const startsWith = (column: string, prefix: string) =>
    replica.column<string>(
      `SELECT name FROM owners WHERE ${column} >= ? AND ${column} < ? AND entries > 0 ORDER BY ${column} LIMIT ?`,
      ...[prefix, `${prefix}\u{10FFFF}`, limit],
    );
  const names = new Set([
    ...(application.investigator.ownersIn?.(text) ?? []).filter((name) => replica.owner(name)),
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

const findingIndex = oncePer(
  ({ findings: all }: Judgement) =>
    new LiteralIndex(
      [...new Set(all.map(({ rule }) => rule.text))].map((id) => ({
        id,
        heading: all
          .filter(({ rule }) => rule.text === id)
          .flatMap(({ rule, name, title, symptoms }) =>
            wordingsOf([rule, name, title, symptoms.map((each) => each.title)]),
          )
          .join('\n'),
        body: '',
      })),
    ),
);

function findings({ judgement }: OpenCase, text: string): Found {
  const distinct = judgement.findings.filter(
    ({ rule }, index, all) => all.findIndex((other) => other.rule.text === rule.text) === index,
  );
  const found = findingIndex(judgement).find(text, 'heading');
  return distinct
    .filter(({ rule }) => text === '' || found.includes(rule.text))
    .slice(0, limit)
    .map(({ rule, name }) => ({
      value: shown(rule.text, { code: true, link: { to: 'finding', rule: rule.text } }),
      detail: name,
    }));
}

const finders = {
  visit: visits,
  symptom: symptoms,
  user: people('user'),
  site: people('site'),
  finding: findings,
  item: items,
  owner: owners,
};

export function suggest(
  open: OpenCase | undefined,
  text: string,
  kinds: SuggestionKind[] = ['visit', 'user', 'site', 'item', 'finding', 'symptom', 'key', 'owner'],
): Suggestion[] {
  return kinds.flatMap((kind) => {
    const found =
      kind === 'key' ? keys(open, text) : open ? finders[kind](open, text.trim().replace(/\s+/g, ' ')) : [];
    return found.map((each) => ({ kind, ...each }));
  });
}
