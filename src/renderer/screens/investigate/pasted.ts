/** The address of a Pleasanter screen in a pasted complaint, without the punctuation that follows it. */
export const urlIn = (words: string): string | undefined =>
  /https?:\/\/[!-~]*?\/items\/\d+[!-~]*/i.exec(words)?.[0].replace(/[.,;:!?)\]>"']+$/, '');

/** The words that may be a key: a `User_` name anywhere, or a lone word that could be a SessionKey. */
export function keysIn(words: string): string[] {
  if (/^(?:User_\S+|[\w.:=-]{2,})$/.test(words)) return [words];
  return [...words.matchAll(/\bUser_[\w.:-]*\w/g)].map(([key]) => key);
}
