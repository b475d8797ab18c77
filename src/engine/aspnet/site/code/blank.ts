import { spaces } from '../lines.ts';

export type CodeLanguage = 'cs' | 'vb';

const openers = {
  cs: /\/\/.*|\/\*[^]*?(?:\*\/|(?![^]))|^[ \t]*#if false\b[^]*?(?:^[ \t]*#(?:else|endif).*|(?![^]))|^[ \t]*#.*|'(?:[^'\\\n]|\\.[\da-fA-F]{0,4})'|\$*"""[^]*?(?:"{3,}|(?![^]))|(?:\$@|@\$|[$@])?"|[{}]/gm,
  vb: /['‘’].*|(?<![\w.])rem\b.*|^[ \t]*#if false\b[^]*?(?:^[ \t]*#(?:else|end if).*|(?![^]))|^[ \t]*#.*|\$?"|[{}]/gim,
};

/** What a string holds, up to its closing quote or its next hole. */
const contents = {
  escaped: /(?:[^"\\\n]+|\\.)*/y,
  verbatim: /(?:[^"]+|"")*/y,
  escapedWithHoles: /(?:[^"\\\n{]+|\\.|\{\{)*/y,
  verbatimWithHoles: /(?:[^"{]+|""|\{\{)*/y,
};

function contentOf(opener: string, language: CodeLanguage): RegExp {
  const kind = language === 'vb' || opener.includes('@') ? 'verbatim' : 'escaped';
  return contents[opener.includes('$') ? (`${kind}WithHoles` as const) : kind];
}

/**
 * The code alone, at its own offsets. Comments and directives become spaces, and a string keeps only its
 * quotes and the code in its holes.
 */
export function blank(text: string, language: CodeLanguage): string {
  const opener = openers[language];
  const parts: string[] = [];
  const holes: { content: RegExp; depth: number }[] = [];
  let copied = 0;

  function hide(start: number, end: number) {
    parts.push(text.slice(copied, start), spaces(text.slice(start, end)));
    opener.lastIndex = copied = end;
  }

  function hideString(hiddenFrom: number, start: number, content: RegExp) {
    content.lastIndex = start;
    const end = start + (content.exec(text)?.[0].length ?? 0);
    if (text[end] === '{') holes.push({ content, depth: 0 });
    hide(hiddenFrom, text[end] === '{' ? end + 1 : end);
    if (text[end] === '"') opener.lastIndex++;
  }

  opener.lastIndex = 0;
  for (let match = opener.exec(text); match; match = opener.exec(text)) {
    const [token] = match;
    const end = match.index + token.length;
    const hole = holes.at(-1);
    if (token === '}' && hole?.depth === 0) {
      holes.pop();
      hideString(match.index, end, hole.content);
    } else if (token === '{' || token === '}') {
      if (hole) hole.depth += token === '{' ? 1 : -1;
    } else if (/^[$@]*"$/.test(token)) hideString(end, end, contentOf(token, language));
    else hide(match.index, end);
  }
  return parts.join('') + text.slice(copied);
}
