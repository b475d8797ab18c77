import type { Dbms } from '../../model/records.ts';

/** Characters that the columns of the primary key hold. */
export const columnLength = { owner: 32, key: 256, page: 32 } as const;

const withoutTrailingSpaces = (text: string): string => {
  let end = text.length;
  while (text[end - 1] === ' ') end--;
  return text.slice(0, end);
};

/** Upper case, letter for letter: a collation never makes two letters of one. */
const upper = (letter: string): string => (letter.toUpperCase().length === 1 ? letter.toUpperCase() : letter);

/** `utf8mb4_general_ci` gives one weight to everything beyond the BMP, and drops accents but not dakuten. */
function generalWeight(letter: string): string {
  if (letter.length > 1) return '\uFFFD';
  if (letter === 'ß') return 'S';
  const accented = /[\p{Script=Latin}\p{Script=Greek}ЁёЇї]/u.test(letter);
  return upper(accented ? letter.normalize('NFD').charAt(0) : letter);
}

const folds: Record<Dbms, (text: string) => string> = {
  PostgreSQL: (text) => text,
  MySQL: (text) => withoutTrailingSpaces(text).replace(/[a-z\P{ASCII}]/gu, generalWeight),
  // japanese_90_ci_as_ks ignores case and width, but not accents or kana type.
  SQLServer: (text) =>
    withoutTrailingSpaces(text.replace(/[\u3000\uFF01-\uFFEE]+/g, (wide) => wide.normalize('NFKC'))).replace(
      /\p{Ll}/gu,
      upper,
    ),
};

/** Two texts match, and collide in the primary key, exactly when their folded forms are equal. */
export const fold = (dbms: Dbms, text: string): string => folds[dbms](text);
