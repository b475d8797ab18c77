import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { IntlMessageFormat } from 'intl-messageformat';
import ts from 'typescript';
import { expect, it } from 'vitest';
import { root } from './support/samples.ts';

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

const texts = ['resources/texts', 'src']
  .flatMap((folder) => readdirSync(join(root, folder), { recursive: true }).map((name) => join(folder, name)))
  .filter((file) => file.endsWith('.ts'))
  .flatMap(textsIn);

/** Texts that only look alike, each with the things that it means. One may be reworded without the other. */
const lookAlikes = {
  'Action / 操作': ['a column of buttons', 'a controller’s method'],
  'Compression / 圧縮': ['an ASP.NET setting', 'a file’s wrapping'],
  'Disabled / 無効': ['a part of a view', 'a user’s state'],
  'Expired / 期限切れ': ['a session’s state', 'a verdict'],
  'Export / エクスポート': ['our dialog', 'a job of Pleasanter’s'],
  'ID / ID': ['the column IssueId', 'the column ResultId', 'a saved view’s number'],
  'Logins / ログイン': ['a count', 'a group of symptoms'],
  'On / オン': ['a switch in the simulator', 'a check box in Pleasanter'],
  'Other / その他': ['a group of keys', 'a group of a view’s members'],
  'Parameters / パラメータ': ['lines to write', 'a folder to collect'],
  'ReadOnce / ReadOnce': ['a lesson', 'a field'],
  'Server / サーバ': ['a web server', 'the database that wrote a dump'],
  'Site / サイト': ['a site', 'the column SiteTitle'],
  'UserArea / UserArea': ['a lesson', 'a field'],
};

it('writes each text once, so that a change of wording reaches every place that says it', () => {
  expect(texts.length).toBeGreaterThan(3000);
  const files = new Map();
  for (const { file, en, ja } of texts)
    files.set(`${en} / ${ja}`, [...(files.get(`${en} / ${ja}`) ?? []), file]);
  expect(
    [...files]
      // A parameter alone has no wording.
      .filter(([text]) => !/^(\{\w+\}) \/ \1$/.test(text))
      .filter(([text, places]) => places.length !== (lookAlikes[text]?.length ?? 1))
      .map(([text, places]) => `${text}: ${places.join(', ')}`),
  ).toEqual([]);
  expect(Object.keys(lookAlikes).filter((text) => !files.has(text))).toEqual([]);
});

/** Whether it only picks the singular or the plural, which Japanese does not tell apart. */
const isAgreement = (options) =>
  Object.keys(options).join() === 'one,other' && options.other.value.every(({ type }) => type === 0);

const parametersOf = (elements) =>
  elements.flatMap(({ type, value, options = {} }) => [
    ...(type === 0 || value === undefined || isAgreement(options) ? [] : [value]),
    ...Object.values(options).flatMap((option) => parametersOf(option.value)),
  ]);

it('gives each text the same parameters in both languages', () => {
  const of = (text) =>
    new Set(parametersOf(new IntlMessageFormat(text, 'en', undefined, { ignoreTag: true }).getAst()));
  for (const { en, ja } of texts) expect.soft(of(ja), en).toEqual(of(en));
});
