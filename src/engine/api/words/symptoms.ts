import type { CaseApplication } from '../../case/application.ts';
import { partsOf, sentencesOf } from '../../model/mail-body.ts';
import { allTexts } from '../../model/message.ts';
import { distress, enquiry, type Phrasebook } from '../../model/phrases.ts';
import { LikenessIndex } from './likeness.ts';
import { LiteralIndex } from './literal.ts';
import { once } from './once.ts';
import { SayingIndex, type Fit } from './sayings.ts';

/** Up to here a text is words to look up, which need not say that anything is wrong. */
const fewWords = /^(?:[^\s。?]{1,12}|[\w.-]+(?: [\w.-]+)?)$/;

/** What scores less than this share of the best is noise. */
const faint = 0.25;
const limit = 6;

/** The score below which a text with no whole saying gets no symptom. */
const least = { complaint: 1.4, other: 2.2 };
/** What a question takes off. People who complain also ask what to do. */
const enquiryDoubt = { complaint: 0.8, other: 2 };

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

const indexesOf = once(({ phrasebook, investigator }: CaseApplication) => ({
  sayings: new SayingIndex(phrasebook.symptoms),
  likeness: new LikenessIndex(examplesIn(phrasebook)),
  tones: new SayingIndex({ distress: [[distress]], enquiry: [[enquiry]] }),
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
  const tonesOf = (sentence: string) => tones.find([sentence]).map(({ id }) => id);
  const complains = all.some((sentence) => tonesOf(sentence).includes('distress'));
  // How to overwrite rows in an import is no complaint that rows were overwritten.
  const statements = all.filter((sentence) => tonesOf(sentence).join() !== 'enquiry');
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
  const isSaid = fits.some(({ extent }) => extent !== 'topic');
  const enquires = all.some((sentence) => tonesOf(sentence).includes('enquiry'));
  const asking = enquires ? enquiryDoubt[complains ? 'complaint' : 'other'] : 0;
  const doubt = (like.get('unrelated') ?? 0) * likenessWeight + asking;
  const convinces = isLookUp || best - doubt >= (isSaid ? 0 : least[complains ? 'complaint' : 'other']);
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
