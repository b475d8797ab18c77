import type { KeyArticle } from '../../model/catalog.ts';
import { defineMessages, just, type Text } from '../../model/message.ts';
import { plain } from '../../model/tagged.ts';
import { symptom, type SymptomId } from '../symptoms.ts';

export interface Topic {
  pattern: string;
  title: Text;
  purpose: Text;
  trouble: Text;
  symptoms: SymptomId[];
  /** As .NET words them in English. */
  errors?: string[];
}

const nothing = just([]);

type Shared = Pick<KeyArticle, 'category' | 'scope'> & Partial<KeyArticle>;

/** Without more in `shared`, an article on something that is no entry. */
export function article(kind: string, topic: Topic, shared: Shared): KeyArticle {
  const { pattern, symptoms, errors = [], title, purpose, trouble } = topic;
  const say = defineMessages(`aspnet.catalog.${kind}`, { title, purpose, trouble });
  return {
    kind: plain(kind),
    pattern: plain(pattern),
    title: say.title(),
    purpose: say.purpose(),
    trouble: say.trouble(),
    symptoms: symptoms.map(symptom),
    screenMessages: errors.map((text) => just(plain(text))),
    holdsEntries: false,
    writer: null,
    lifetime: { rdb: nothing, redis: nothing },
    brokenOnRedis: false,
    sensitivity: 'plain',
    since: null,
    ...shared,
  };
}
