import type { Particulars, SymptomGuide } from '../../model/investigation.ts';
import type { Message } from '../../model/message.ts';
import { plain, type Labelled, type Plain } from '../../model/tagged.ts';
import { wallIso } from '../../model/wall-time.ts';
import type { CaseHolder } from '../case-holder.ts';
import { hasHistory } from '../history/log.ts';
import type { OpenCase } from '../open-case.ts';
import { resolveOne } from '../views/filter.ts';
import { symptomsIn } from '../words/symptoms.ts';
import type { Question } from './explain.ts';
import { happenedTo, siteOf, type Happened } from './happened.ts';

/** One thing that a mail may mean. */
export interface MailReading {
  symptom: SymptomGuide;
  /** What to ask for its verdict. It has only what the mail or the log settles. */
  question: { symptom: Plain; user?: number; site?: number; url?: Plain; key?: Plain; when?: Plain };
  /** Several, where the mail does not tell them apart. */
  people: Labelled[];
  tables: Labelled[];
  /** The cause of the incident in the log that agrees with it. */
  logged: Message | null;
}

const nothing: Particulars = { users: [], sites: [], times: [] };

/** Nearly everyone loses a filter in a week, so an incident outweighs the words only as far as the time agrees. */
const weightOf = (happened: Happened | undefined) =>
  happened ? { clock: 3, day: 1.6, any: 1.2 }[happened.timed ?? 'any'] : 1;

const only = (ids: number[]) => (ids.length === 1 ? ids[0] : undefined);

function readingOf(
  { study }: OpenCase,
  symptom: SymptomGuide,
  said: Particulars,
  all: Happened[],
): MailReading {
  const happened = all.filter(({ incident }) => incident.symptom.text === symptom.id.text);
  const [first] = happened;
  const narrowed = (named: number[], met: (number | undefined)[]) => {
    const ids = [...new Set(met)].filter((id) => id !== undefined);
    return ids.length > 0 ? ids : named;
  };
  // Only a time picks one of several incidents; without it they must all agree.
  const meant = (first?.timed ? [first] : happened).map(({ incident }) => incident);
  const users =
    symptom.person === 'unused'
      ? []
      : narrowed(
          said.users,
          happened.map(({ incident }) => incident.question.user),
        );
  const isSettled = users.length === 1;
  const sites = symptom.place ? narrowed(said.sites, isSettled ? meant.map(siteOf) : []) : [];
  const user = only(users);
  // A day without an incident is still the day asked about.
  const at = said.times[0]?.at ?? (user === undefined ? undefined : said.lastRequest?.(user));
  const stated = at === undefined ? undefined : plain(wallIso(at).slice(0, 16));
  const incident = isSettled && first?.timed ? first.incident : undefined;
  return {
    symptom,
    question: {
      symptom: symptom.id,
      user,
      ...(symptom.place && said.url !== undefined ? { url: plain(said.url) } : { site: only(sites) }),
      key: !symptom.key ? undefined : said.key === undefined ? incident?.question.key : plain(said.key),
      when: incident?.time ?? stated,
    },
    people: users.slice(0, 5).map((id) => study.names.user(id)),
    tables: sites.slice(0, 5).map((id) => study.names.site(id)),
    logged: incident?.why ?? null,
  };
}

/** What the engineer gives beside the mail stands, whatever the mail says. */
export interface MailRequest extends Pick<Question, 'symptom' | 'user' | 'site'> {
  text: string;
}

function particularsOf({ application, study }: OpenCase, { text, user, site }: MailRequest): Particulars {
  return {
    ...(application.investigator.particularsIn?.(study, text) ?? nothing),
    ...(user !== undefined && { users: [resolveOne(study, 'user', user)] }),
    ...(site !== undefined && { sites: [resolveOne(study, 'site', site)], url: undefined }),
  };
}

/** What a mail may mean in the open case, best first. */
export async function readMail(holder: CaseHolder, request: MailRequest): Promise<MailReading[]> {
  const { investigator } = holder.case.application;
  const { fits, complains } =
    request.symptom === undefined
      ? symptomsIn(holder.case.application, request.text)
      : { fits: [{ id: request.symptom, score: Infinity, extent: 'sentence' }], complains: true };
  if (fits.length === 0 && !complains) return [];
  const said = particularsOf(holder.case, request);
  const guides = investigator.symptoms(holder.case.study);
  const guideOf = (id: string | undefined) => guides.find((each) => each.id.text === id);
  // What befell the whole site befell the writer too, and is no less the site's trouble for that.
  const isPersonal = guideOf(fits[0]?.id)?.person !== 'unused' || fits[0]?.extent === 'topic';
  const asksLog = isPersonal && said.users.length > 0 && hasHistory(holder.case);
  const open = asksLog ? await holder.withHistory() : holder.case;
  const happened = asksLog ? happenedTo(open, said) : [];
  const scores = new Map(
    fits.map(({ id, score }) => [
      id,
      score * weightOf(happened.find(({ incident }) => incident.symptom.text === id)),
    ]),
  );
  // "Something was wrong at nine" means what happened at nine, rather than any guess from so few words.
  for (const { incident, timed } of happened) {
    const id = incident.symptom.text;
    if (timed) scores.set(id, Math.max(scores.get(id) ?? 0, timed === 'clock' ? 3.5 : 2));
  }
  return [...scores]
    .sort(([, a], [, b]) => b - a)
    .flatMap(([id]) => guideOf(id) ?? [])
    .map((symptom) => readingOf(open, symptom, said, happened));
}
