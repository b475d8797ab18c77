/** People type names with or without the space, and in either width. */
const loosely = (text: string | null): string =>
  (text ?? '').normalize('NFKC').toLowerCase().replace(/\s/g, '');

/** Each usual character, then the forms of it that registered names have and mails rarely keep. */
const variants =
  '高髙 崎﨑嵜 辺邊邉 斉斎齋齊 沢澤 浜濱濵 島嶋嶌 吉𠮷 広廣 国國 桜櫻 徳德 恵惠 真眞 竜龍 滝瀧 富冨 柳栁 瀬瀨 黒黑 関關 ケヶヵ';

const usualForms = new Map(
  variants.split(' ').flatMap((forms) => Array.from(forms, (form) => [form, forms.charAt(0)] as const)),
);

const inUsualForms = (text: string): string =>
  text.replace(/\p{Variation_Selector}/gu, '').replace(/\P{ASCII}/gu, (form) => usualForms.get(form) ?? form);

/** Exact matches come first. A variant is never exact, since 斉藤 and 斎藤 may be two people. */
export function closest<Item>(
  items: Iterable<Item>,
  namesOf: (item: Item) => (string | null)[],
  text: string,
  limit: number,
): { found: Item; exact: boolean }[] {
  const wanted = loosely(text);
  const usual = inUsualForms(wanted);
  const matches: { found: Item; exact: boolean }[] = [];
  for (const found of items) {
    const names = namesOf(found).map(loosely);
    if (names.some((name) => inUsualForms(name).includes(usual)))
      matches.push({ found, exact: wanted !== '' && names.includes(wanted) });
  }
  return matches.sort((a, b) => Number(b.exact) - Number(a.exact)).slice(0, limit);
}
