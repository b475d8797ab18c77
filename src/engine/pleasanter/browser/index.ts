import { cookieLosses, isExplained, pausesAmong, type Pause } from '../../case/recordings/cookie-losses.ts';
import { harsOf } from '../../case/recordings/index.ts';
import type { Complaint, Investigator } from '../../model/investigation.ts';
import type { Har } from '../../model/recording.ts';
import type { PleasanterStudy } from '../study.ts';
import { fromBrowser } from './verdict.ts';

/** Ids are not kept, so they read as an ellipsis. */
const ownRoutes = /\/(?:users\/authenticate|items\/…\/(?:index|edit|new|gridrows|update))$/i;

export const isOwnHar = ({ visits }: Har): boolean => visits.some(({ path }) => ownRoutes.test(path));

/** The first request that carried a login cookie and was sent to the login screen all the same. */
function rejectionIn({ visits }: Har): Pause | undefined {
  const carrying = visits.filter(({ sent, isAsset }) => sent.login !== undefined && !isAsset);
  const visit = carrying.find(({ asksLogin }) => asksLogin);
  return visit && (pausesAmong(carrying).find((pause) => pause.visit === visit) ?? { visit, length: 0 });
}

const hasServerData = ({ replica }: PleasanterStudy) =>
  replica.sources.some(({ store, context }) => store !== null || context.length > 0);

/** A HAR file names nobody, so it answers for a logout unless a person is named and the server's data can speak. */
export function withRecordings(investigator: Investigator<PleasanterStudy>): Investigator<PleasanterStudy> {
  const isOfBrowser = (study: PleasanterStudy, { symptom }: Complaint) =>
    symptom === 'logged-out' && harsOf(study.replica).length > 0;
  const isAlone = (study: PleasanterStudy, complaint: Complaint) =>
    isOfBrowser(study, complaint) &&
    (!hasServerData(study) || (complaint.user ?? complaint.owner) === undefined);
  return {
    ...investigator,
    symptoms: (study) =>
      investigator.symptoms().map((guide) => {
        if (!study || !isOfBrowser(study, { symptom: guide.id.text })) return guide;
        return { ...guide, person: hasServerData(study) ? 'optional' : 'unused' };
      }),
    alternatives: (study, complaint, judgement) =>
      isAlone(study, complaint)
        ? { browsers: [], incidents: [] }
        : investigator.alternatives(study, complaint, judgement),
    explain(study, complaint, judgement) {
      if (!isOfBrowser(study, complaint)) return investigator.explain(study, complaint, judgement);
      const hars = harsOf(study.replica);
      const [rejection] = hars.flatMap((har) => rejectionIn(har) ?? []);
      // A session cookie that goes astray logs nobody out, but it can show the keys changing, or a refusal before the login.
      const losses = cookieLosses(hars, 'login', 'session').filter(
        ({ role, event }) => role === 'login' || event === 'refused' || (event === 'replaced' && rejection),
      );
      const isAnswered =
        isAlone(study, complaint) || losses.some((loss) => isExplained(loss) && loss.event !== 'replaced');
      return isAnswered
        ? fromBrowser(study, hars, losses, rejection)
        : investigator.explain(study, complaint, judgement);
    },
  };
}
