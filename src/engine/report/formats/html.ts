import type { Span } from '../disclosed.ts';
import { cellText, printable } from '../outline/blocks.ts';
import type { Block, Card, Cell, Chart, Column, Fact, Outline, Table } from '../outline/blocks.ts';
import { htmlStyle } from './html-style.ts';

/** Markup that is safe to write. A string never is. */
interface Markup {
  source: string;
}

type Content = string | Markup | Content[];

const entities: Record<string, string> = { '&': '&amp;', '<': '&lt;', '>': '&gt;', '"': '&quot;' };

function sourceOf(content: Content): string {
  if (typeof content === 'string')
    return printable(content).replace(/[&<>"]/g, (mark) => entities[mark] ?? '');
  return Array.isArray(content) ? content.map(sourceOf).join('') : content.source;
}

/** Escapes every string that is put into it. */
const markup = (parts: TemplateStringsArray, ...contents: Content[]): Markup => ({
  source: String.raw({ raw: parts }, ...contents.map(sourceOf)),
});

const list = (items: string[]) => markup`<ul>\n${items.map((item) => markup`<li>${item}</li>\n`)}</ul>`;

const facts = (rows: Fact[]) =>
  markup`<dl>\n${rows.map(
    ([label, value]) =>
      markup`<div><dt>${label}</dt><dd>${Array.isArray(value) ? list(value) : value}</dd></div>\n`,
  )}</dl>`;

/** A card with more lines than this may run over the end of a page. */
const shortCard = 10;

function card({ title, id = '', badge = '', tone, lead = '', facts: rows }: Card): Markup {
  const length = rows.flatMap(([, value]) => value).length;
  return markup`<article class="${tone}${length <= shortCard ? ' short' : ''}">
<h3>${badge && markup`<span class="badge">${badge}</span> `}${title}${id && markup` <code>${id}</code>`}</h3>
${lead && markup`<p class="lead">${lead}</p>\n`}${facts(rows)}
</article>`;
}

const classOf = (column?: Column) =>
  column?.kind && column.kind !== 'code' ? markup` class="${column.kind}"` : '';

function cell(content: Cell, column?: Column): Markup {
  const [first = '', ...more] = cellText(content).split('\n');
  // A dotted name may be broken after any dot.
  const name = first.split(/(?<=\.)/).map((part, index) => (index > 0 ? markup`<wbr>${part}` : part));
  const rest = more.map((line) => markup` <span class="more">${line}</span>`);
  return markup`<td${classOf(column)}>${column?.kind === 'code' ? markup`<code>${name}</code>` : first}${rest}</td>`;
}

function table({ title, columns, rows }: Table): Markup {
  return markup`<table>${title ? markup`<caption>${title}</caption>` : ''}
<thead><tr>${columns.map((column) => markup`<th${classOf(column)}>${column.title}</th>`)}</tr></thead>
<tbody>
${rows.map((row) => markup`<tr>${row.map((text, index) => cell(text, columns[index]))}</tr>\n`)}</tbody>
</table>`;
}

function chart({ title, columns: [group, count, size], bars }: Chart): Markup {
  const most = Math.max(1, ...bars.map(({ entries }) => entries));
  const rows = bars.map(({ label, entries, size: bytes }) => {
    const width = entries === 0 ? 0 : Math.max(0.5, (100 * entries) / most);
    const bar = markup`<svg aria-hidden="true"><rect width="${width.toFixed(1)}%" height="100%" rx="2"/></svg>`;
    return markup`<tr><td>${label}</td><td>${bar}</td><td class="number">${entries.toLocaleString('en')}</td><td class="number">${bytes}</td></tr>\n`;
  });
  return markup`<table class="chart"><caption>${title}</caption>
<thead><tr><th colspan="2">${group}</th><th class="number">${count}</th><th class="number">${size}</th></tr></thead>
<tbody>\n${rows}</tbody>\n</table>`;
}

const marked = ({ text, withheld }: Span) => (withheld ? markup`<mark>${text}</mark>` : text);

function block(each: Block): Markup {
  switch (each.kind) {
    case 'text':
      return each.tone
        ? markup`<p class="callout ${each.tone}">${each.text}</p>`
        : markup`<p>${each.text}</p>`;
    case 'quote':
      return markup`<blockquote>${each.spans?.map(marked) ?? each.text}</blockquote>`;
    case 'facts':
      return each.isCover ? markup`<div class="cover">${facts(each.facts)}</div>` : facts(each.facts);
    case 'card':
      return card(each);
    case 'table':
      return table(each);
    case 'chart':
      return chart(each);
  }
}

const blocks = (all: Block[]) => all.map((each) => markup`${block(each)}\n`);

/** One file that loads nothing and runs nothing. */
export const toHtml = ({ language, generator, title, head, sections }: Outline): string =>
  markup`<!doctype html>
<html lang="${language}">
<head>
<meta charset="utf-8">
<meta name="generator" content="${generator}">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${title}</title>
<style>${{ source: htmlStyle }}</style>
</head>
<body>
<main aria-label="${title}">
<header>
<p class="generator">${generator}</p>
<h1>${title}</h1>
${blocks(head)}</header>
${sections.map((section) => markup`<section>\n<h2>${section.title}</h2>\n${blocks(section.blocks)}</section>\n`)}</main>
</body>
</html>
`.source;
