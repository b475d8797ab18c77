import { cookieCauses } from '../../case/recordings/cookie-causes.ts';
import {
  isExplained,
  lossEvidence,
  pauseEvidence,
  type CookieLoss,
  type Pause,
} from '../../case/recordings/cookie-losses.ts';
import { harWithCookies } from '../../case/recordings/lost-cookie.ts';
import type { Investigation, InvestigationStep, VerdictOutcome } from '../../model/investigation.ts';
import { delivery, inParagraphs, mail } from '../../model/mail.ts';
import { duration, sentences, type Message } from '../../model/message.ts';
import type { Har } from '../../model/recording.ts';
import { isAssumed } from '../../model/setting.ts';
import { plain } from '../../model/tagged.ts';
import { apology } from '../investigation/reply.ts';
import { keepsRingInStore } from '../store/key-ring.ts';
import type { PleasanterStudy } from '../study.ts';
import { symptom } from '../symptoms.ts';
import { questions, say, titles, type StepId } from './texts.ts';

interface Conclusion {
  cause: string | null;
  outcome: VerdictOutcome;
  step: StepId;
  name: Message;
  why: Message;
  remedy: Message;
  /** What is missing, where there is no cause. */
  things?: Message;
  /** Whether it is Pleasanter's own doing. */
  isFault?: boolean;
}

const stepOfEvent = { refused: 'stored', 'not-sent': 'sent', replaced: 'read' } as const;

function byCookie(study: PleasanterStudy, losses: CookieLoss[]): Conclusion | undefined {
  const { reason = 'unexplained', event = 'not-sent' } = losses.find(isExplained) ?? {};
  if (reason === 'unexplained') return undefined;
  const known = cookieCauses[reason];
  const conclusion = { ...known, cause: reason, step: stepOfEvent[event] };
  if (reason === 'secure-cookie')
    return { ...conclusion, remedy: sentences(known.remedy, say.secureCookies()) };
  if (reason === 'lost-keys' && study.backend === 'redis' && keepsRingInStore(study)) {
    const why = sentences(known.why, say.ringExpires());
    return { ...conclusion, why, remedy: say.moveRing(), isFault: true };
  }
  return conclusion;
}

/** The server gives no reason, so only a known RetentionPeriod can make a pause the cause. */
function byPause({ settings, clock }: PleasanterStudy, { length }: Pause): Conclusion | undefined {
  if (isAssumed(settings['Session.RetentionPeriod']) || length < clock.retention) return undefined;
  const why = say.expired({ pause: duration(length), retention: duration(clock.retention) });
  return {
    cause: 'login-expired',
    outcome: 'expired',
    step: 'accepted',
    name: say.expiredName(),
    why,
    remedy: say.lengthen(),
  };
}

function undecided(hasLogin: boolean, losses: CookieLoss[], rejection: Pause | undefined): Conclusion {
  const [loss] = losses;
  const open = (step: StepId, why: Message, things: Message): Conclusion => ({
    ...{ cause: null, outcome: 'need-data', name: say.needData(), remedy: say.collect({ things }) },
    ...{ step, why, things },
  });
  if (!hasLogin) return open('issued', say.hidden(), harWithCookies());
  if (rejection)
    return open('accepted', say.rejected({ pause: duration(rejection.length) }), say.serverData());
  return loss
    ? open(stepOfEvent[loss.event], say.doubtful(), say.serverData())
    : open('accepted', say.noLogout(), harWithCookies());
}

/** A logout, as the browser saw it. */
export function fromBrowser(
  study: PleasanterStudy,
  hars: Har[],
  losses: CookieLoss[],
  rejection: Pause | undefined,
): Investigation {
  const hasLogin = hars.some(({ visits }) =>
    visits.some(({ sent, sets }) => sent.login ?? sets.includes('login')),
  );
  const { cause, outcome, step, name, why, remedy, things, isFault } =
    byCookie(study, losses) ??
    (rejection && byPause(study, rejection)) ??
    undecided(hasLogin, losses, rejection);

  function stepOf(id: StepId): InvestigationStep {
    const evidence = losses
      .filter(({ event }) => stepOfEvent[event] === id)
      .slice(0, 3)
      .map(lossEvidence);
    if (id === 'accepted' && rejection) evidence.push(pauseEvidence(rejection));
    const isUnseen = !hasLogin || (id === 'read' && rejection !== undefined);
    const found = evidence.length > 0 ? say.doubtful() : isUnseen ? say.unseen() : say.nothing();
    return {
      title: titles[id](),
      question: questions[id](),
      result: id === step ? why : id === 'issued' && hasLogin ? say.shown() : found,
      basis:
        id === step && cause === 'login-expired'
          ? 'inferred'
          : isUnseen && id !== step
            ? 'assumed'
            : 'observed',
      decisive: id === step,
      evidence,
      suppositions: [],
    };
  }

  const user = say.user();
  const admin = things ? [say.send({ things }), delivery()] : [say.forAdmin({ admin: remedy })];
  return {
    title: symptom('logged-out').title,
    user: null,
    person: null,
    steps: (Object.keys(titles) as StepId[]).map(stepOf),
    verdict: {
      outcome,
      cause: cause === null ? null : plain(cause),
      label: name,
      rules: hasLogin && losses.length > 0 ? [plain('lost-cookie')] : [],
      summary: why,
      remedy: say.remedies({ user, admin: remedy }),
      userRemedy: user,
      adminRemedy: remedy,
      reply: mail(inParagraphs(why, ...(isFault ? [apology()] : []), user, ...admin)),
      ...{ fixedIn: null, moment: null, account: null, script: null },
    },
  };
}
