import type { Investigator } from '../../model/investigation.ts';
import { just } from '../../model/message.ts';
import { keyKindOf } from '../catalog/index.ts';
import { plainUrl } from '../route.ts';
import { particularsIn } from '../mail/index.ts';
import type { PleasanterStudy } from '../study.ts';
import { symptom } from '../symptoms.ts';
import { alternatives } from './alternatives.ts';
import { keyNamed, spellingsOf } from './complaint.ts';
import { inContext } from './context.ts';
import { investigate, isSymptom } from './investigate.ts';
import { leadsFor } from './leads.ts';
import { guides, pathOfKey } from './paths/index.ts';
import { stepsOf } from './steps.ts';
import { verdictOf } from './verdict.ts';

export const investigator: Investigator<PleasanterStudy> = {
  symptoms: () => guides,
  particularsIn,
  leads: leadsFor,
  alternatives,
  spellingsOf,
  plainUrl,
  keyAsks(study, key) {
    const { person, place } = pathOfKey(keyKindOf(keyNamed(study, key)));
    return { person, place };
  },
  explain(study, complaint, judgement) {
    const { inquiry, trail, fate } = inContext(study, investigate(study, complaint, judgement));
    const { symptom: id = '' } = complaint;
    const steps = stepsOf(inquiry, trail);
    return {
      title: isSymptom(id) ? symptom(id).title : just(study.names.key(inquiry.key ?? '')),
      user: inquiry.userId,
      person: inquiry.userId === null ? null : study.names.user(inquiry.userId),
      steps,
      verdict: verdictOf(
        inquiry,
        { ...trail, fate },
        steps.find(({ decisive }) => decisive)?.basis ?? fate.basis,
      ),
    };
  },
};
