import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { IntlMessageFormat } from 'intl-messageformat';
import ts from 'typescript';
import { expect, it } from 'vitest';
import { root } from './support/samples.ts';

/** The window, the command line, the report and the spreadsheets. */
const folders = [
  'resources/texts',
  'src/main',
  'src/engine/report',
  'src/engine/api/report',
  'src/engine/api/sheets',
];

/** Each `{ en, ja }` and each `option(flags, en, ja)` whose texts are written out. */
function textsIn(file) {
  const found = [];
  const add = (en, ja) => {
    if (en && ja && ts.isStringLiteralLike(en) && ts.isStringLiteralLike(ja))
      found.push({ file, en: en.text, ja: ja.text });
  };
  function visit(node) {
    if (ts.isObjectLiteralExpression(node)) {
      const member = (name) => node.properties.find((each) => each.name?.text === name)?.initializer;
      add(member('en'), member('ja'));
    }
    if (ts.isCallExpression(node) && ['option', 'argument'].includes(node.expression.text))
      add(...node.arguments.slice(1));
    ts.forEachChild(node, visit);
  }
  visit(ts.createSourceFile(file, readFileSync(join(root, file), 'utf8'), ts.ScriptTarget.Latest));
  return found;
}

const texts = folders
  .flatMap((folder) => readdirSync(join(root, folder), { recursive: true }).map((name) => join(folder, name)))
  .filter((file) => file.endsWith('.ts'))
  .flatMap(textsIn);

it('writes each text once, so that a change of wording reaches every place that says it', () => {
  expect(texts.length).toBeGreaterThan(1000);
  const files = new Map();
  for (const { file, en, ja } of texts)
    files.set(`${en} / ${ja}`, [...(files.get(`${en} / ${ja}`) ?? []), file]);
  expect(
    [...files]
      .filter(([, places]) => places.length > 1)
      .map(([text, places]) => `${text}: ${places.join(', ')}`),
  ).toEqual([]);
});

const parametersOf = (elements) =>
  elements.flatMap(({ type, value, options = {} }) => [
    ...(type === 0 || value === undefined ? [] : [value]),
    ...Object.values(options).flatMap((option) => parametersOf(option.value)),
  ]);

it('gives each text the same parameters in both languages', () => {
  const of = (text) =>
    new Set(parametersOf(new IntlMessageFormat(text, 'en', undefined, { ignoreTag: true }).getAst()));
  for (const { en, ja } of texts) expect(of(ja), en).toEqual(of(en));
});
