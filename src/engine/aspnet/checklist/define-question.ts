import type { Replica } from '../../case/replica.ts';
import { defineMessages, type Message, type Text } from '../../model/message.ts';
import type { Config } from '../site/facts.ts';
import { isRead, siteOf } from '../site/site.ts';
import type { SymptomId } from '../symptoms.ts';

/** A point of the checklist that no file can settle. */
export interface Question {
  /** That of its rule. */
  id: string;
  checklist: number;
  symptoms: SymptomId[];
  name: Message;
  /** "Yes" means that the site has the problem. */
  question: Message;
  /** The sites that it concerns, in words. */
  when: Message;
  advice: Message;
  /** Undefined if the case has no readable web.config to tell by. */
  applies(replica: Replica): boolean | undefined;
}

interface Definition extends Pick<Question, 'id' | 'checklist' | 'symptoms'> {
  texts: Record<'name' | 'question' | 'when' | 'advice', Text>;
  concerns: (config: Config) => boolean;
}

export function defineQuestion({ texts, concerns, ...identity }: Definition): Question {
  const say = defineMessages(`aspnet.question.${identity.id}`, texts);
  return {
    ...identity,
    name: say.name(),
    question: say.question(),
    when: say.when(),
    advice: say.advice(),
    applies(replica) {
      const { configs } = siteOf(replica);
      const readable = configs.filter(isRead);
      if (readable.some(concerns)) return true;
      return configs.length > 0 && readable.length === configs.length ? false : undefined;
    },
  };
}
