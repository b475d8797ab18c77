import type { Range, Source } from './source.ts';

const csTest = /\bif\s*(?=\(\s*(!?)\s*(?:(?:this|Page)\.)*IsPostBack\b(\s*==\s*false)?)/g;
const vbTest = /\bIf[ \t(]+(Not[ \t(]+)?(?:(?:Me|Page)\.)*IsPostBack\b([ \t]*=[ \t]*False)?.*?\bThen\b(.*)/gi;
const vbBranch = /^[ \t]*(?:(If\b.*\bThen[ \t]*\r?$)|(End[ \t]+If\b)|Else)/gim;

function csRanges(source: Source, { start, end }: Range): Range[] {
  return [...source.code.slice(start, end).matchAll(csTest)].flatMap((test) => {
    const body = source.pastBracket(start + test.index + test[0].length);
    const past = source.pastStatement(body);
    if (!test[1] && !test[2]) return [{ start: body, end: past }];
    if (/\breturn\s*;\s*\}?$/.test(source.before(past))) return [{ start: past, end }];
    return /^\s*else\b/.test(source.after(past)) ? [{ start: past, end: source.pastStatement(past) }] : [];
  });
}

function vbRanges(source: Source, { start, end }: Range): Range[] {
  return [...source.code.slice(start, end).matchAll(vbTest)].flatMap((test) => {
    const [whole, not, isFalse, sameLine = ''] = test;
    const body = start + test.index + whole.length;
    const isNegated = Boolean(not ?? isFalse);
    if (sameLine.trim() !== '') {
      if (!isNegated) return [{ start: body - sameLine.length, end: body }];
      return /\b(?:Return|Exit Sub)\b/i.test(sameLine) ? [{ start: body, end }] : [];
    }
    let depth = 0;
    let otherwise: number | undefined;
    for (const { 1: opens, 2: closes, index } of source.code.slice(body, end).matchAll(vbBranch)) {
      if (opens) depth++;
      else if (!closes && depth === 0) otherwise ??= body + index;
      else if (closes && depth-- === 0) {
        const past = body + index;
        return [
          isNegated ? { start: otherwise ?? past, end: past } : { start: body, end: otherwise ?? past },
        ];
      }
    }
    return [];
  });
}

/** The parts of a method that a test of IsPostBack keeps from running on a first visit. */
export const postbackRanges = (source: Source, method: Range): Range[] =>
  (source.language === 'cs' ? csRanges : vbRanges)(source, method);
