import type { CaseApplication } from '../../case/application.ts';
import { partsOf, sentencesOf } from '../../model/mail-body.ts';
import { allTexts } from '../../model/message.ts';
import { oncePer } from '../../model/once-per.ts';
import { distress, enquiry, repair, type Phrasebook } from '../../model/phrases.ts';
import { LikenessIndex } from './likeness.ts';
import { LiteralIndex } from './literal.ts';
import { SayingIndex, type Fit } from './sayings.ts';

/** Up to here a text is words to look up, which need not say that anything is wrong. */
const fewWords = /^(?:[^\s。?]{1,12}|[\w.-]+(?: [\w.-]+)?)$/;

/** What scores less than this share of the best is noise. */
const faint = 0.2;
const limit = 6;

/**
 * By how much the best symptom must outscore the unrelated mails, unless one sentence says all of it. A guess costs the
 * engineer a glance and silence costs a search, so only a question is held to much.
 */
const least = { complaint: 0, other: 1, moreIfAsking: 3.3 };

/** Brings likeness to the scale of sayings, on which a topic with its trouble scores about 4. */
const likenessWeight = 1.6;

/** The phrases for a symptom's topic are examples too, of which a text may have only a piece. */
const examplesIn = ({ examples, symptoms }: Phrasebook) =>
  Object.fromEntries(
    Object.entries<string>(examples).map(([id, text]) => {
      const topics = new Set(symptoms[id]?.flatMap(([topic = '']) => topic.split(',')));
      return [id, [text, ...topics].join('\n')];
    }),
  );

const indexesOf = oncePer(({ phrasebook, investigator }: CaseApplication) => ({
  sayings: new SayingIndex(phrasebook.symptoms),
  likeness: new LikenessIndex(examplesIn(phrasebook)),
  tones: new SayingIndex({ distress: [[distress]], enquiry: [[enquiry]], repair: [[repair]] }),
  titles: new LiteralIndex(
    investigator.symptoms().map(({ id, title }) => ({
      id: id.text,
      heading: [id.text, ...Object.values(allTexts.get(title.id) ?? {})].join('\n'),
      body: '',
    })),
  ),
}));

export interface Complaining {
  /** Best first. */
  fits: Fit[];
  /** Whether the text says that something is wrong, even if not what. */
  complains: boolean;
}

function fitsIn(application: CaseApplication, text: string): Complaining {
  const { sayings, likeness, tones, titles } = indexesOf(application);
  const all = sentencesOf(text);
  const toned = all.map((sentence) => ({ sentence, has: tones.find([sentence]).map(({ id }) => id) }));
  const complains = toned.some(({ has }) => has.includes('distress') || has.includes('repair'));
  const enquires = toned.some(({ has }) => has.includes('enquiry') && !has.includes('repair'));
  // How to overwrite rows in an import is no complaint that rows were overwritten.
  const statements = toned.filter(({ has }) => has.join() !== 'enquiry').map(({ sentence }) => sentence);
  const said = new Map(sayings.find(statements).map((fit) => [fit.id, fit]));
  const like = likeness.find(all);
  const titled = titles.find(text, 'heading');
  const fits = application.investigator
    .symptoms()
    .map(({ id: { text: id } }): Fit => {
      const { score = 0, extent = 'topic' } = said.get(id) ?? {};
      // Words that only one title has name it. Those of several, as while typing, only bring them in.
      const named = titled.includes(id) ? (titled.length === 1 ? 10 : 1) : 0;
      return { id, extent, score: score + named + (like.get(id) ?? 0) * likenessWeight };
    })
    .sort((a, b) => b.score - a.score);
  const best = fits[0]?.score ?? 0;
  const isLookUp = titled.length > 0 || (fewWords.test(text.trim()) && statements.length > 0);
  const isSaid = fits.some(({ extent }) => extent === 'sentence');
  const needed = least[complains ? 'complaint' : 'other'] + (enquires ? least.moreIfAsking : 0);
  const lead = best - (like.get('unrelated') ?? 0) * likenessWeight;
  const convinces = isLookUp || lead > (isSaid ? 0 : needed);
  return {
    fits: convinces ? fits.filter(({ score }) => score > best * faint).slice(0, limit) : [],
    complains,
  };
}

/** The symptoms that a mail, an error text or a few words may mean. A quoted mail counts only if the rest says nothing. */
export function symptomsIn(application: CaseApplication, text: string): Complaining {
  const { body, quoted } = partsOf(text);
  const own = fitsIn(application, body);
  const isSaid = own.fits.some(({ extent }) => extent !== 'topic');
  return isSaid || quoted === '' ? own : fitsIn(application, `${body}\n${quoted}`);
}
