import type { Complaint, Investigator, SymptomGuide } from '../../model/investigation.ts';
import { defineMessage } from '../../model/message.ts';
import { defineRefusal } from '../../model/refusal.ts';
import { plain } from '../../model/tagged.ts';
import type { AspNetStudy } from '../study.ts';
import { symptom, symptomIds, type SymptomId } from '../symptoms.ts';
import { Inquiry } from './inquiry.ts';
import { paths, userRemedies, type Path } from './paths.ts';
import { readingsOf } from './session-named.ts';
import { decisiveOf, verdictOf } from './verdict.ts';
import { answers, stepOf, weigh, type Answers } from './weigh.ts';

const noSuchSymptom = defineRefusal('unknown-session-symptom', {
  cause: {
    en: 'An ASP.NET case is investigated by one of its own symptoms.',
    ja: 'ASP.NET のケースは、ASP.NET 用の症状を指定して調査します。',
  },
  wayOut: {
    en: 'Give --symptom with one of: {ids}.',
    ja: '--symptom で次のいずれかを指定してください: {ids}。',
  },
});

const badAnswer = defineRefusal('bad-answer', {
  cause: {
    en: '“{name}={value}” answers no question of this symptom.',
    ja: '「{name}={value}」は、この症状の質問への回答ではありません。',
  },
  wayOut: {
    en: 'Give yes, no or unknown to one of: {names}.',
    ja: '次のいずれかに yes、no、unknown を指定してください: {names}。',
  },
});

const ofSession = defineMessage('aspnet.of-session', {
  en: '{title} ({session})',
  ja: '{title}（{session}）',
});

function symptomOf(complaint: Complaint): SymptomId {
  // A HAR file alone may not show whose site it is, and Pleasanter calls the same trouble a logout.
  const asked = complaint.symptom === 'logged-out' ? 'session-lost' : complaint.symptom;
  const id = symptomIds.find((each) => each === asked);
  if (!id) throw noSuchSymptom({ ids: symptomIds.map(plain) });
  return id;
}

function answersIn({ suppose = {} }: Complaint, { steps }: Path): Answers {
  const names = new Set(
    steps.flatMap(([, ...causes]) => causes.flatMap(({ question }) => question?.id ?? [])),
  );
  return Object.fromEntries(
    Object.entries(suppose).map(([name, value]) => {
      const answer = answers.find((each) => each === value);
      if (!answer || !names.has(name))
        throw badAnswer({ name: plain(name), value: plain(value), names: [...names].map(plain) });
      return [name, answer];
    }),
  );
}

const guideTo = (id: SymptomId): SymptomGuide => ({
  ...symptom(id),
  group: paths[id].group,
  person: 'unused',
  place: false,
  key: false,
  session: paths[id].scope !== 'store',
});

/** The store keeps no users and no history, so there are no leads or other moments to offer. */
export const investigator: Investigator<AspNetStudy> = {
  symptoms: () => symptomIds.map(guideTo),
  ownersIn: readingsOf,
  leads: () => ({ users: [], sites: [] }),
  alternatives: () => ({ browsers: [], incidents: [] }),
  explain(study, complaint, judgement) {
    const id = symptomOf(complaint);
    const inquiry = new Inquiry(study, complaint, judgement, paths[id].scope);
    const given = answersIn(complaint, paths[id]);
    const steps = paths[id].steps.map(([name, ...causes]) => ({
      name,
      weighed: causes.flatMap((cause) => weigh(cause, inquiry, given) ?? []),
    }));
    const all = steps.flatMap(({ weighed }) => weighed);
    const decisive = decisiveOf(all);
    const { title } = symptom(id);
    return {
      title:
        inquiry.owner === undefined ? title : ofSession({ title, session: study.names.owner(inquiry.owner) }),
      user: null,
      person: null,
      steps: steps.map(({ name, weighed }) =>
        stepOf(
          name,
          weighed,
          given,
          weighed.some((each) => each === decisive),
        ),
      ),
      verdict: verdictOf(all, decisive?.cause.userRemedy ?? userRemedies[id](), inquiry, paths[id].isLoss),
    };
  },
};
