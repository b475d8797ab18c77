import type { CaseApplication } from '../../case/application.ts';
import { partsOf, sentencesOf } from '../../model/mail-body.ts';
import { allTexts } from '../../model/message.ts';
import { distress, enquiry } from '../../model/phrases.ts';
import { LiteralIndex } from './literal.ts';
import { once } from './once.ts';
import { SayingIndex, type Fit } from './sayings.ts';

/** Up to here a text is words to look up, which need not say that anything is wrong. */
const fewWords = /^(?:[^\s。?]{1,12}|[\w.-]+(?: [\w.-]+)?)$/;

/** What scores less than this share of the best is noise. */
const faint = 0.2;

const indexesOf = once(({ phrasebook, investigator }: CaseApplication) => ({
  sayings: new SayingIndex(phrasebook.symptoms),
  tones: new SayingIndex({ distress: [[distress]], enquiry: [[enquiry]] }),
  titles: new LiteralIndex(
    investigator.symptoms.map(({ id, title }) => ({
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
  const { sayings, tones, titles } = indexesOf(application);
  const sentences = sentencesOf(text);
  const tone = new Set(tones.find(sentences).map(({ id }) => id));
  const [complains, enquires] = [tone.has('distress'), tone.has('enquiry')];
  const said = sayings.find(sentences);
  const titled = titles.find(text, 'heading');
  // Words that only one title has name it. Those of several, as while typing, put them after what was said outright.
  const bonus = titled.length === 1 ? 10 : 1;
  const fits = [
    ...said.map((fit) => (titled.includes(fit.id) ? { ...fit, score: fit.score + bonus } : fit)),
    ...titled.flatMap((id): Fit[] =>
      said.some((fit) => fit.id === id) ? [] : [{ id, score: bonus, extent: 'topic' }],
    ),
  ].sort((a, b) => b.score - a.score);
  const isLookUp = titled.length > 0 || fewWords.test(text.trim());
  const convinces = ({ extent }: Fit) =>
    extent === 'sentence' ||
    (extent === 'scattered' ? complains || !enquires : !enquires && (complains || isLookUp));
  const best = fits.some(convinces) ? (fits[0]?.score ?? 0) : Infinity;
  return { fits: fits.filter(({ score }) => score >= best * faint), complains };
}

/** The symptoms that a mail, an error text or a few words may mean. A quoted mail counts only if the rest says nothing. */
export function symptomsIn(application: CaseApplication, text: string): Complaining {
  const { body, quoted } = partsOf(text);
  const own = fitsIn(application, body);
  const isSaid = own.fits.some(({ extent }) => extent !== 'topic');
  return isSaid || quoted === '' ? own : fitsIn(application, `${body}\n${quoted}`);
}
