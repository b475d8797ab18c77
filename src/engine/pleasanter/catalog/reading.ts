import type { Names } from '../../model/application.ts';
import type { Entry, FieldReading } from '../../model/entry.ts';
import { defineMessages } from '../../model/message.ts';
import { code, secret, type Labelled } from '../../model/tagged.ts';
import { fieldOf, hashOf, splitField } from '../store/field.ts';
import { isRestorable, keyReadOn } from '../store/get.ts';
import type { DecodeContext } from './decode-context.ts';
import { pageOf } from './routes.ts';

const say = defineMessages('reading', {
  everywhere: {
    en: 'Pleasanter reads it as written, on every page.',
    ja: 'どのページでも、書き込んだとおりのキーで読み出されます。',
  },
  onPage: {
    en: 'Pleasanter reads it as written, on page {page}.',
    ja: 'ページ {page} で、書き込んだとおりのキーで読み出されます。',
  },
  dropped: {
    en: 'Pleasanter cuts the field name at each “_” and takes the second part for a page. No request has that page, so the value is never read.',
    ja: 'プリザンターはフィールド名を「_」で区切り、2 番目の部分をページとみなします。該当するページがないため、この値は読み出されません。',
  },
  misread: {
    en: 'Pleasanter cuts the field name at each “_”, so the value comes back as {key}, on the page that the second part names. That is not what was written.',
    ja: 'プリザンターはフィールド名を「_」で区切るため、この値は 2 番目の部分が示すページで {key} として読み出されます。書き込んだときの指定とは異なります。',
  },
});

/** What a name is called wherever it may be withheld. */
export const standIn = (name: Labelled): string => (name.tag === 'shown' ? name.text : (name.alias ?? '?'));

/** A name built from others is as secret as they are. */
const built = (text: string, alias: string, parts: Labelled[]): Labelled =>
  parts.every(({ tag }) => tag === 'shown') ? code(text) : secret(text, { alias, code: true });

/** The hash and field of a value, labelled as the names that they are built from. */
export function redisNames(
  entry: Pick<Entry, 'owner' | 'key' | 'page' | 'readOnce'>,
  names: Pick<Names, 'owner' | 'key' | 'page'>,
): { hash: Labelled; field: Labelled } {
  const [owner, key, page] = [names.owner(entry.owner), names.key(entry.key), names.page(entry.page)];
  return {
    hash: built(hashOf(entry.owner, entry.readOnce), hashOf(standIn(owner), entry.readOnce), [owner]),
    field: built(fieldOf(entry), fieldOf({ key: standIn(key), page: standIn(page) }), [key, page]),
  };
}

export function readingOf(entry: Entry, { names }: DecodeContext): FieldReading {
  const [key, page] = [names.key(entry.key), names.page(entry.page)];
  const address = redisNames(entry, names);
  if (isRestorable(entry)) {
    const explanation = entry.page === '' ? say.everywhere() : say.onPage({ page });
    return { ...address, readAs: key, intact: true, explanation };
  }
  const splitPage = splitField(fieldOf(entry)).page ?? '';
  const misread = pageOf(splitPage).plain ? keyReadOn(splitPage, entry) : null;
  const readAs = misread === null ? null : names.key(misread);
  return {
    ...address,
    readAs,
    intact: false,
    explanation: readAs ? say.misread({ key: readAs }) : say.dropped(),
  };
}
