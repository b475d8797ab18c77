import { IntlMessageFormat } from 'intl-messageformat';
import { mailId } from '../model/mail.ts';
import { allTexts, ifShownId, type Language, type Message, type Param } from '../model/message.ts';
import { secret } from '../model/tagged.ts';
import type { Disclosed, Form, Phrase, Reader, Span } from './disclosed.ts';
import { mailText } from './mail.ts';
import { wordQuantity } from './quantities.ts';
import { withhold } from './withhold.ts';

interface Format {
  message: IntlMessageFormat;
  /** The parameters that stand between 「 and 」. */
  quoted: string[];
}

const formats = new Map<string, Format>();

function formatOf(id: string, language: Language): Format {
  const cacheKey = `${language} ${id}`;
  let format = formats.get(cacheKey);
  if (!format) {
    // A case saved by another release may hold an id that this one lacks.
    const text = allTexts.get(id)?.[language] ?? id.replace(/[^\w.-]/g, '');
    format = {
      message: new IntlMessageFormat(text, language, undefined, { ignoreTag: true }),
      quoted: text.match(/(?<=「\{)\w+(?=\}」)/g) ?? [],
    };
    formats.set(cacheKey, format);
  }
  return format;
}

const listSeparator = { en: ', ', ja: '、' };

const isList = (param: Param): param is readonly Param[] => Array.isArray(param);

const phraseText = (phrase: Phrase): string =>
  phrase.map((span) => (span.note === undefined ? span.text : `${span.text} (${span.note})`)).join('');

/** Japanese sets a quotation within a quotation in 『』. */
const asInnerQuote = (text: string): string => text.replaceAll('「', '『').replaceAll('」', '』');

class Discloser {
  readonly #reader: Reader;
  readonly #aliasKey: string;

  constructor(reader: Reader, aliasKey: string) {
    this.#reader = reader;
    this.#aliasKey = aliasKey;
  }

  tree(node: unknown): unknown {
    if (typeof node !== 'object' || node === null) return node;
    if (Array.isArray(node)) return node.map((item) => this.tree(item));
    if (!('tag' in node) || typeof node.tag !== 'string') {
      return Object.fromEntries(Object.entries(node).map(([name, item]) => [name, this.tree(item)]));
    }
    const phrase = this.#phrase(node as Param);
    if (node.tag === 'message') return this.#reader.form === 'rich' ? phrase : phraseText(phrase);
    return this.#reader.form === 'rich' && node.tag !== 'plain' ? phrase[0] : phrase[0]?.text;
  }

  #phrase(param: Param, isQuoted = false): Phrase {
    const { language, audience } = this.#reader;
    if (typeof param === 'number') return [{ text: String(param) }];
    if (typeof param === 'string') return this.#phrase(secret(param));
    if (isList(param)) {
      return param.flatMap((item, index) =>
        index === 0 ? this.#phrase(item) : [{ text: listSeparator[language] }, ...this.#phrase(item)],
      );
    }
    switch (param.tag) {
      case 'plain':
        return [{ text: param.text }];
      case 'message':
        if (param.id === ifShownId) return this.#ifShown(param);
        return param.id === mailId
          ? [{ text: mailText(this.#sentence(param), language) }]
          : this.#sentence(param, isQuoted);
      case 'bytes':
      case 'duration':
        return [{ text: wordQuantity(param, language) }];
      default:
        return [withhold(param, audience, this.#aliasKey)];
    }
  }

  #ifShown({ params: { wanted = [], otherwise = [] } }: Message): Phrase {
    const phrase = this.#phrase(wanted);
    return phrase.some(({ withheld }) => withheld) ? this.#phrase(otherwise) : phrase;
  }

  #sentence({ id, params }: Message, isQuoted = false): Phrase {
    const { message, quoted } = formatOf(id, this.#reader.language);
    // Numbers and plain texts go in as they are, so that `plural` and `select` can branch on them.
    const values: Record<string, number | string | { phrase: Phrase }> = {};
    for (const [name, param] of Object.entries(params)) {
      if (typeof param === 'number') values[name] = param;
      else if (typeof param === 'object' && !isList(param) && param.tag === 'plain')
        values[name] = param.text;
      else values[name] = { phrase: this.#phrase(param, isQuoted || quoted.includes(name)) };
    }
    return message
      .formatToParts<{ phrase: Phrase }>(values)
      .flatMap(({ value }): Span[] =>
        typeof value === 'string' ? [{ text: isQuoted ? asInnerQuote(value) : value }] : value.phrase,
      );
  }
}

/** Applies the audience's masks to a result, and only then gives its messages their language. */
export function disclose<T, F extends Form>(result: T, reader: Reader<F>, aliasKey: string): Disclosed<T, F> {
  return new Discloser(reader, aliasKey).tree(result) as Disclosed<T, F>;
}
