import { defineMessage, just, type Message } from '../model/message.ts';
import { nameKinds, personal, plain, secret, type Labelled, type Tagged } from '../model/tagged.ts';
import { inUsualForms } from '../model/usual-forms.ts';
import { WordEdges, type Stretch } from './word-edges.ts';

interface Hit extends Stretch {
  value: Labelled;
}

type Look = [pattern: RegExp, label: (text: string) => Labelled | undefined];

const identifiers: Look[] = [
  [/[\w.%+'-]{1,64}@[a-z\d-]+(?:\.[a-z\d-]+)*\.[a-z]{2,}/g, (text) => personal('mail', text)],
  [/[\da-f]{32,}|[\da-f]{8}(?:-[\da-f]{4}){3}-[\da-f]{12}/g, secret],
  [/(?<![\d.])(?!1\.\d\.\d+\.\d+)(?:\d{1,3}\.){3}\d{1,3}(?!\d)/g, (text) => personal('address', text)],
];

/** A ticket, key or token, whole or in part. Paths and Pleasanter's own names have few digits amid their letters. */
const isToken = (text: string): boolean =>
  /[a-z\d]{40}|(?=[a-z]*\d+[a-z])[a-z\d]{16}/.test(text) || (text.match(/\d[a-z]/g) ?? []).length >= 3;

/** What is private by its look alone, whether or not the case holds it. Release numbers look like addresses. */
const looks: Look[] = [
  ...identifiers,
  [
    /(?<![\w:])(?=[\da-f:]*::|(?:[\da-f]{1,4}:){7})[\da-f]{1,4}(?::[\da-f]{0,4}){2,7}/g,
    (text) => personal('address', text),
  ],
  // A phone number, as a pasted signature has.
  [
    /(?<!\d[.:/-]?)(?:\+\d{1,3}|\((?=\d+\))0|0)(?:[-‐−ー ()]{0,2}\d){9,10}(?![-:]?\d)/g,
    (text) => (/\d{4}$/.test(text) ? personal('text', text) : undefined),
  ],
  [/(?<=[a-z]:\/\/)[^\s/]+/g, (text) => personal('host', text)],
  [/(?<=[\w/]\?)[\w%.-]+=[!-~]*/g, secret],
  [
    /(?:\b[a-z]:\\|\\\\)[^\s"<>|]+|(?<![\w/])\/(?:home|users|var|opt|srv|mnt)\/[!-~]+/g,
    (text) => personal('folder', text),
  ],
  [/(?<=(?:password|pwd|secret|token|api_?key|パスワード)"? ?[:=] ?)(?:"[^"]*"|[!-:<-~]+)/g, secret],
  [/<key[ >][^]*?(?:<\/key>|$)/g, secret],
  [/[\w+/%=-]{16,}(?:\.[\w+/%=-]+)*/g, (text) => (isToken(text) ? secret(text) : undefined)],
];

/** A text as it is compared: in lower case, one width and one form of each kanji. `places` leads from each unit back to the text. */
function folded(text: string): { text: string; places: number[] } {
  const result = { text: '', places: [] as number[] };
  for (const { 0: letter, index } of text.matchAll(/[^][\p{M}ﾞﾟ]*/gu)) {
    result.text += fold(letter);
    while (result.places.length < result.text.length) result.places.push(index);
  }
  result.places.push(text.length);
  return result;
}

const fold = (text: string): string =>
  inUsualForms(text.normalize('NFKC')).toLowerCase().replaceAll('ς', 'σ');

const mayLeave = ({ value }: Hit): boolean => value.tag === 'personal' && nameKinds.has(value.kind);

/** Of overlapping hits the earliest, longest and most exact names the whole, which is secret if any part must stay. */
function pieces(text: string, hits: Hit[]): Tagged[] {
  const merged: Hit[] = [];
  const exact = ({ start, end, value }: Hit) =>
    Number(value.alias !== undefined && text.slice(start, end) === value.text);
  for (const hit of hits.sort((a, b) => a.start - b.start || b.end - a.end || exact(b) - exact(a))) {
    const last = merged.at(-1);
    if (!last || hit.start >= last.end) merged.push(hit);
    else if (hit.end > last.end) {
      last.end = hit.end;
      if (!mayLeave(hit)) last.value = secret('');
    }
  }
  let done = 0;
  const parts = merged.flatMap(({ start, end, value }): Tagged[] => {
    const before = plain(text.slice(done, start));
    done = end;
    return [before, { ...value, note: undefined, text: text.slice(start, end) }];
  });
  return [...parts, plain(text.slice(done))];
}

const pair = defineMessage('free-text.pair', { en: '{first}{second}', ja: '{first}{second}' });

/** Halving keeps the nesting shallow, however many pieces there are. */
function joined(parts: Tagged[]): Message {
  if (parts.length <= 1) return just(parts);
  const half = parts.length >> 1;
  return pair({ first: joined(parts.slice(0, half)), second: joined(parts.slice(half)) });
}

function* withFolded(known: Iterable<Labelled>): Generator<[wanted: string, value: Labelled]> {
  for (const value of known) {
    const wanted = fold(value.text).trim();
    if (wanted !== '') yield [wanted, value];
  }
}

function vet(texts: string[], known: Iterable<[string, Labelled]>, patterns: Look[]): Message[] {
  const subjects = texts.map((original) => {
    const { text, places } = folded(original);
    return { original, text, places, words: new WordEdges(text), hits: [] as Hit[] };
  });
  type Subject = (typeof subjects)[number];
  const add = ({ hits, places, original }: Subject, { start, end }: Stretch, value: Labelled) => {
    while (places[end] === places[end - 1]) end++;
    hits.push({ start: places[start] ?? 0, end: places[end] ?? original.length, value });
  };
  for (const [wanted, value] of known)
    for (const subject of subjects)
      for (const found of subject.words.find(wanted)) {
        // A longer word is another name, and must not take this one's alias.
        const isWhole = found.end - found.start === wanted.length;
        add(subject, found, isWhole ? value : { ...value, alias: undefined, link: undefined });
      }
  return subjects.map((subject) => {
    for (const [pattern, label] of patterns)
      for (const { 0: found, index } of subject.text.matchAll(pattern)) {
        const value = label(found);
        if (value) add(subject, { start: index, end: index + found.length }, value);
      }
    return joined(pieces(subject.original, subject.hits));
  });
}

/** Tags whatever in each typed text is in `known` or looks private. */
export const vetFreeTexts = (texts: string[], known: Iterable<Labelled>): Message[] =>
  vet(texts, withFolded(known), looks);

export type VetName = (name: string) => Message;

/** A file's name is plain, but for one of `names`, or a mail address, GUID or IP address, in it. */
export function fileNameVetter(names: Labelled[]): VetName {
  const known = [...withFolded(names)];
  return (name) => just(vet([name], known, identifiers));
}
