import type { Entry } from '../../model/entry.ts';
import type { Evidence } from '../../model/finding.ts';
import type { Basis, InvestigationStep, Supposition } from '../../model/investigation.ts';
import { defineMessages, type Message } from '../../model/message.ts';
import { isAssumed, type Setting } from '../../model/setting.ts';
import { personal, plain, shown } from '../../model/tagged.ts';
import { keyKinds, pathOf } from '../catalog/index.ts';
import type { Visit } from '../history/visit.ts';
import { about, item, place } from '../rules/support/evidence.ts';
import type { Inquiry } from './inquiry.ts';
import { answerChoice, saveTypeName, saveTypes, settingChoice } from './suppositions.ts';
import type { StepId, Trail } from './trail.ts';

const say = defineMessages('step', {
  key: { en: 'Key', ja: 'キー' },
  keyQuestion: { en: 'Which key does this concern?', ja: 'どのキーが関係するか' },
  keyResult: { en: '{key}: {title}', ja: '{key}：{title}' },
  owner: { en: 'Owner', ja: '所有者' },
  ownerQuestion: { en: 'Whose values does the request read?', ja: 'リクエストは誰の値を読むか' },
  ofRequest: {
    en: '{owner}, the browser session of the request at {time}.',
    ja: '{time} のリクエストのセッション {owner} です。',
  },
  ofLastUsed: {
    en: '{owner}, the browser session that {person} used last.',
    ja: '{person} が最後に使ったセッション {owner} です。',
  },
  ofUser: {
    en: '{owner}, which {person} has in every browser.',
    ja: '{person} の、どのブラウザでも共通の所有者 {owner} です。',
  },
  ofFeature: { en: "{owner}, the feature's own identifier.", ja: 'この機能専用の所有者 {owner} です。' },
  noOwner: { en: 'No single owner is known.', ja: '特定の所有者は分かりません。' },
  page: { en: 'Page', ja: 'ページ' },
  pageQuestion: { en: 'Does the Page match?', ja: 'ページは一致するか' },
  pageless: {
    en: 'The key belongs to no page, so every screen reads it.',
    ja: 'このキーはページに依存せず、どの画面からも読み込まれます。',
  },
  noPage: { en: 'The Page is not known.', ja: 'ページは分かりません。' },
  onPage: { en: 'The request reads {place}.', ja: 'リクエストが読むページは {place} です。' },
  onPageSaving: {
    en: 'The request reads {place}. The view save type of {site} is {type}.',
    ja: 'リクエストが読むページは {place} です。{site} の「ビューの保存種別」は「{type}」です。',
  },
  store: { en: 'Store', ja: '保存先' },
  storeQuestion: { en: 'Is it read from where it is written?', ja: '書き込み先と読み込み先は同じか' },
  rdb: {
    en: 'It is written to the Sessions table and read from there.',
    ja: 'Sessions テーブルに書き込まれ、そこから読み込まれます。',
  },
  redis: {
    en: 'Pleasanter reads its sessions from Redis.',
    ja: 'プリザンターは Redis からセッションを読み込みます。',
  },
  lifetime: { en: 'Lifetime', ja: '有効期間' },
  lifetimeQuestion: {
    en: 'Was it read once, removed, replaced or too old?',
    ja: '読み捨て、削除、上書き、期限切れはないか',
  },
  then: { en: '{first} {second}', ja: '{first}{second}' },
  entry: {
    en: '{key} of {who} for {place}, in {store, select, redis {Redis} other {the database}}, last written at {time}: {value}',
    ja: '{who} の {key}（{place}、{store, select, redis {Redis} other {データベース}}、最終書き込み {time}）：{value}',
  },
  request: { en: '{time} {path} in {owner}', ja: '{time} {path}（{owner}）' },
  failure: {
    en: '{time} {path} in {owner} failed: {error}',
    ja: '{time} {path}（{owner}）でエラー：{error}',
  },
});

const basisOf = (setting: Setting): Basis =>
  isAssumed(setting) ? 'assumed' : setting.origin === 'inferred' ? 'inferred' : 'observed';

/** An error's text may quote a GUID or a stored value, so only the exception's type is kept, and that stays here. */
const exceptionIn = (error: string) =>
  personal('text', /^(?:[A-Z][a-z]+){0,8}Exception(?=:)/.exec(error)?.[0] ?? '…', { code: true });

interface Answer {
  result: Message;
  basis: Basis;
  evidence?: Evidence[];
  suppositions?: Supposition[];
}

function ownerAnswer(inquiry: Inquiry, { owner, request }: Trail): Answer {
  const { study, person, userOwner } = inquiry;
  if (owner === undefined) return { result: say.noOwner(), basis: 'assumed' };
  const params = { owner: study.names.owner(owner), person };
  if (owner === userOwner) return { result: say.ofUser(params), basis: 'observed' };
  if (study.replica.owner(owner)?.kind !== 'browser')
    return { result: say.ofFeature(params), basis: 'observed' };
  return request?.browser.owner === owner
    ? { result: say.ofRequest({ ...params, time: inquiry.stamp(request.time) }), basis: 'observed' }
    : { result: say.ofLastUsed(params), basis: 'inferred' };
}

export function stepsOf(inquiry: Inquiry, trail: Trail): InvestigationStep[] {
  const { study, suppose } = inquiry;
  const { names, settings, backend, replica } = study;
  const { fate, saving, page, request } = trail;
  const kinds = keyKinds
    .filter(({ id }) => trail.kinds.includes(id))
    .sort((a, b) => trail.kinds.indexOf(a.id) - trail.kinds.indexOf(b.id));
  const [kind] = kinds;
  const is = (id: string) => kind?.id === id;

  const stored = (entry: Entry) =>
    item(
      say.entry({
        ...about(study, entry),
        store: plain(entry.store),
        value: study.decode(entry, replica.value(entry.id)).summary,
      }),
      entry,
    );
  const logged = (visits: (Visit | undefined)[]) =>
    [...new Set(visits)]
      .flatMap((visit) => visit ?? [])
      .sort((a, b) => a.time - b.time)
      .map(({ time, path, owner, error }) => {
        const params = {
          time: inquiry.stamp(time),
          path: pathOf(path ?? ''),
          owner: names.owner(owner ?? ''),
        };
        return item(
          error === null ? say.request(params) : say.failure({ ...params, error: exceptionIn(error) }),
        );
      });
  const [read, others] = [true, false].map((wanted) =>
    trail.entries.filter((entry) => (entry.owner === trail.owner) === wanted).map(stored),
  );

  const keyName =
    trail.key === undefined
      ? shown(kind?.article.pattern.text ?? '', {
          code: true,
          link: { to: 'key', kind: kind?.id ?? 'unknown' },
        })
      : names.key(trail.key);
  const where = page === undefined ? undefined : { place: place(study, page) };
  const answers: Record<StepId, Answer> = {
    key: {
      result: say.keyResult({ key: keyName, title: kinds.map(({ article }) => article.title) }),
      basis: 'observed',
      suppositions: [
        ...(is('view') && inquiry.complaint.symptom === 'filter-lost'
          ? [answerChoice('aspect', suppose.aspect ?? 'filter')]
          : []),
        ...(is('user-area') ? [settingChoice(study, 'Rds.Dbms')] : []),
        ...(is('lock') ? [settingChoice(study, 'General.BlockSiteTaskWhileRunning')] : []),
      ],
    },
    owner: {
      ...ownerAnswer(inquiry, trail),
      evidence: [...logged([request]), ...(others ?? [])],
      suppositions: [
        ...(is('user-area') ? [answerChoice('perUser', String(trail.owner === inquiry.userOwner))] : []),
        settingChoice(study, 'pleasanter'),
      ],
    },
    page: {
      result: !where
        ? kind?.pageScoped
          ? say.noPage()
          : say.pageless()
        : saving
          ? say.onPageSaving({ ...where, site: names.site(saving.site), type: saveTypeName(saving.type) })
          : say.onPage(where),
      basis:
        saving?.basis ??
        (where && inquiry.page === undefined
          ? 'inferred'
          : !where && kind?.pageScoped
            ? 'assumed'
            : 'observed'),
      suppositions: saving ? [answerChoice('saveType', saveTypes[saving.type])] : [],
    },
    store: {
      result: say[backend](),
      basis:
        'Session.UseKeyValueStore' in suppose ? 'assumed' : basisOf(settings['Session.UseKeyValueStore']),
      evidence: read ?? [],
      suppositions: [settingChoice(study, 'Session.UseKeyValueStore')],
    },
    lifetime: {
      result: kind?.article.lifetime[backend] ?? say.noOwner(),
      basis: 'Session.RetentionPeriod' in suppose ? 'assumed' : basisOf(settings['Session.RetentionPeriod']),
      evidence: logged(trail.events ?? []),
      suppositions: [settingChoice(study, 'Session.RetentionPeriod')],
    },
  };

  return (Object.keys(answers) as StepId[]).map((id) => {
    const { result, basis, evidence = [], suppositions = [] } = answers[id];
    const decisive = id === fate.step;
    return {
      title: say[id](),
      question: say[`${id}Question`](),
      result: !decisive
        ? result
        : id === 'lifetime' || id === 'key'
          ? fate.summary
          : say.then({ first: result, second: fate.summary }),
      basis: decisive && (id === 'lifetime' || basis === 'observed') ? fate.basis : basis,
      decisive,
      evidence,
      suppositions,
    };
  });
}
