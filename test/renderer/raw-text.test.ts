import * as fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { indentJson, splitAtHits, unquoted } from '../../src/renderer/screens/entries/raw-text.ts';

describe('raw text', () => {
  it('indents JSON without touching numbers, escapes or repeated names', () => {
    expect(indentJson(String.raw`{"a":9007199254740993,"a":[1.50,"\u3042\",{"],"b":{}}`).split('\n')).toEqual(
      [
        '{',
        '  "a": 9007199254740993,',
        '  "a": [',
        '    1.50,',
        '    "\\u3042\\",{"',
        '  ],',
        '  "b": {}',
        '}',
      ],
    );
  });

  it('lays out ordinary JSON as the platform does', async () => {
    await fc.assert(
      fc.property(fc.array(fc.jsonValue({ maxDepth: 4 })), (value) => {
        expect(indentJson(JSON.stringify(value))).toBe(JSON.stringify(value, null, 2));
      }),
      { seed: 1 },
    );
  });

  it('leaves other text alone', () => {
    expect(['ja', '12', '{"cut":', ''].map(indentJson)).toEqual([undefined, undefined, undefined, undefined]);
  });

  it('marks hits ignoring ASCII case only, and loses no text', () => {
    expect(splitAtHits('İ Ab ab ａｂ', 'aB')).toEqual(['İ ', 'Ab', ' ', 'ab', ' ａｂ']);
    expect(splitAtHits('a'.repeat(2000), 'a').join('')).toHaveLength(2000);
  });
});

it('shows a string item as it was stored, and leaves other or clipped values alone', () => {
  expect(unquoted(JSON.stringify('{"a":"C:\\x"}'))).toBe('{"a":"C:\\x"}');
  for (const text of ['{"$type":"Cart"}', '12', '"cut sho']) expect(unquoted(text)).toBe(text);
});
