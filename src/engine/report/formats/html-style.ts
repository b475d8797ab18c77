/** Bars are drawn in SVG, since printing leaves backgrounds out. */
export const htmlStyle = `
@page { size: A4; margin: 16mm 16mm 18mm; @bottom-right { content: counter(page) " / " counter(pages); font: 8pt sans-serif; color: #555e6d; } }
* { box-sizing: border-box; }
html { color-scheme: light; background: #fff; color: #1b2029; }
body { max-width: 860px; margin: 0 auto; padding: 32px; overflow-wrap: break-word; line-break: strict;
  font: 14px/1.65 'Segoe UI', -apple-system, 'Yu Gothic UI', Meiryo, 'Hiragino Sans', 'Noto Sans CJK JP', sans-serif; }
h1, h2, h3, p, dl, dd, ul, blockquote { margin: 0; }
h1 { font-size: 1.75em; line-height: 1.3; }
h2 { margin-top: 1.7em; padding-bottom: .2em; border-bottom: 2px solid #1a56b8; font-size: 1.25em; }
h3, caption { font-size: 1.05em; font-weight: 600; text-align: left; }
h2, h3, caption, .lead { break-after: avoid; }
header > *, section > :not(h2) { margin-top: .8em; }
header > p, dt, thead, code, .more { color: #555e6d; }
header > p, .more { font-size: .86em; }
header > .generator { margin: 0; color: #1a56b8; font-weight: 600; }
header > h1 { margin: 0; }
.cover { padding: .5em 0 .9em; border-block: 1px solid #c2c8d2; font-size: 1.1em; }
.cover dt { flex-basis: 11em; }
code { font: .86em Consolas, ui-monospace, Menlo, 'Liberation Mono', monospace; }
dl > div { display: flex; gap: 1em; margin-top: .3em; }
dt { flex: 0 0 6.8em; }
:is(header, section) > dl dt { flex-basis: 12em; }
dd { flex: 1; min-width: 0; }
ul { padding-left: 1.2em; }
li, tr, .chart, .short, dl > div:not(:has(ul)) { break-inside: avoid; }
.error { --tone: #b3231c; --tint: #fdeeed; }
.warning { --tone: #805000; --tint: #fdf4dd; }
.info { --tone: #1a56b8; --tint: #edf3fd; }
.plain { --tone: #7b8494; --tint: #edf0f4; }
p.callout { padding: .6em .9em; border-left: 4px solid var(--tone); background: var(--tint); color: inherit; font-size: 1em; font-weight: 600; }
section > article { margin-top: 1.3em; padding: .1em 0 .1em 1em; border-left: 3px solid var(--tone); }
h3 code { margin-left: .6em; font-weight: 400; white-space: nowrap; }
.badge { margin-right: .6em; padding: .05em .55em; border: 1px solid var(--tone); border-radius: 4px; background: var(--tint); color: var(--tone); font-size: .8em; white-space: nowrap; }
.plain .badge { color: inherit; }
.lead { margin: .35em 0; }
blockquote { padding: .6em .9em; border: 1px solid #c2c8d2; border-radius: 6px; white-space: pre-wrap; }
mark { padding: 0 .2em; border-bottom: 1px dotted #805000; background: #fdf4dd; color: inherit; }
table { width: 100%; border-collapse: collapse; font-size: .93em; }
th, td { padding: .3em .6em .3em 0; border-bottom: 1px solid #e0e3e9; font-weight: 400; text-align: left; vertical-align: baseline; }
td { min-width: 6em; overflow-wrap: anywhere; }
tr:has(.prose, .note) td:not(.number) { min-width: 8em; }
thead th { border-color: #c2c8d2; font-size: .92em; white-space: nowrap; }
.more { display: block; }
.number { width: 6em; font-variant-numeric: tabular-nums; text-align: right; white-space: nowrap; }
.chart :is(th, td) { padding-block: .12em; }
.chart td:first-child { width: 38%; }
svg { width: 100%; height: .75em; fill: #6f9be0; }
@media print { body { max-width: none; padding: 0; font-size: 9.5pt; print-color-adjust: exact; } }
`;
