// Writes docs/findings.md and docs/aspnet-findings.md from the rules: node scripts/findings-page.js
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { parse, TYPE } from '@formatjs/icu-messageformat-parser';
import { format, resolveConfig } from 'prettier';
import { pleasanter } from '../src/engine/pleasanter/index.ts';
import { rules as aspnetRules } from '../src/engine/aspnet/rules/index.ts';
import { questions } from '../src/engine/aspnet/rules/questions.ts';
import { allTexts } from '../src/engine/model/message.ts';

export const page = join(import.meta.dirname, '../docs/findings.md');
export const aspnetPage = join(import.meta.dirname, '../docs/aspnet-findings.md');

/** What stands for each figure that a finding takes from its case. */
const placeholders = { retention: 'RetentionPeriod', last: 'a recent time' };

const elementsOf = (id) => parse(allTexts.get(id).en, { ignoreTag: true });

/** One wording of a text. `branches` gives the option taken at each `select`, by its parameter. */
const worded = (elements, branches) =>
  elements
    .map(({ type, value, options }) => {
      if (type === TYPE.literal) return value;
      if (options) return worded((options[branches[value]] ?? options.other).value, branches);
      return type === TYPE.pound ? '_N_' : (placeholders[value] ?? `_${value}_`);
    })
    .join('');

const english = (id, branches = {}) => worded(elementsOf(id), branches);

/** Every way to take the branches of some texts. A parameter has one value in all of them. */
const branchesOf = (ids) =>
  ids
    .flatMap(elementsOf)
    .filter(({ type }) => type === TYPE.select)
    .reduce(
      (ways, { value, options }) =>
        ways.flatMap((way) =>
          value in way ? way : Object.keys(options).map((option) => ({ ...way, [value]: option })),
        ),
      [{}],
    );

/** What a rule can say: by each branch of its reason and remedy, and of further ones named as `futureReason` is. */
function situationsOf(rule) {
  const scope = rule.name.id.replace(/name$/, '');
  const reasons = [...allTexts.keys()].filter((id) => id.startsWith(scope) && /reason$/i.test(id));
  return reasons.flatMap((reason) => {
    const beside = (part) =>
      [reason.replace(/Reason$/, part), scope + part.toLowerCase()].find(
        (id) => id !== reason && allTexts.has(id),
      );
    const [title, remedy] = [beside('Title'), beside('Remedy')];
    return branchesOf([reason, remedy]).map((branches) => ({
      title: title && english(title, branches),
      advice: [
        `**Why it matters.** ${english(reason, branches)}`,
        `**What to do.** ${english(remedy, branches)}`,
      ],
    }));
  });
}

/** Situations exclude one another, so each stands apart, under the finding's own sentence where that tells them apart. */
function adviceOf(rule) {
  const situations = situationsOf(rule);
  if (situations.length < 2) return situations.flatMap(({ advice }) => advice);
  const isTold = new Set(situations.map(({ title }) => title)).size > 1;
  const items = situations.map(
    ({ title, advice }) => `1. ${[...(isTold ? [`“${title}”`] : []), ...advice].join(' ')}`,
  );
  return ['The finding takes one of these forms:', items.join('\n')];
}

const codes = (names) => names.map((name) => `\`${name}\``).join(', ');

const section = (rule) =>
  [
    `## ${rule.id}`,
    `${english(rule.name.id)} (${allTexts.get(rule.name.id).ja})`,
    rule.conditions.map((condition) => `- ${condition}`).join('\n'),
    ...adviceOf(rule),
    rule.cure &&
      `**[Script](remedies.md)** (${rule.cure.severities.join(', ')}). ${english(rule.cure.caution.id)}`,
    rule.advice && 'Its info is folded away as advice.',
    rule.symptoms.length > 0 && `Symptoms: ${codes(rule.symptoms.map(({ id }) => id.text ?? id))}.`,
    rule.restsOn.length > 0 && `Rests on: ${codes(rule.restsOn)}.`,
  ].filter(Boolean);

const introduction = `<!-- Made from the rules by \`node scripts/findings-page.js\`. Edit the rules, not this page. -->

# Findings

What \`session-loupe check\` and the Overview report, and exactly when. An **error** is broken for a user now, a **warning** can break or mislead, and **info** is worth knowing. Ages are counted from the capture time. A rule that lacks its input is listed as not checked, and one that rests on an assumed setting says so.`;

const formatted = async (parts, filepath) =>
  format(parts.join('\n\n'), { ...(await resolveConfig(filepath)), filepath });

export function findingsPage() {
  const rules = pleasanter.rules.toSorted((a, b) => a.id.localeCompare(b.id, 'en'));
  return formatted([introduction, ...rules.flatMap(section)], page);
}

const aspnetIntroduction = `<!-- Made from the rules by \`node scripts/findings-page.js\`. Edit the rules, not this page. -->

# ASP.NET findings

\`\`\`sh
session-loupe check path/to/site ASPStateTempSessions.csv
\`\`\`

audits a site's folder, an export of its session store, or both. A rule that lacks its input is listed as not checked, and so is each question that only a person can answer.

In \`--json\`, a finding has \`checklist\`, its number below. Evidence from the site has \`file\` (relative to the site's folder), \`line\` and \`correction\`, the setting as it should read. A finding that holds for any site with the default settings has \`advice: true\`; the window folds it away, and \`check\` and reports give it one line. \`files\` lists each page and handler as \`{file, access}\`, where \`access\` is \`True\`, \`ReadOnly\`, \`False\` or null for unknown. Of the site, a case keeps only paths, line numbers and such facts: no source text, password, host or login.

**What is read**

- **Configuration:** every web.config, with \`<location>\` and \`configSource\`. Transforms such as Web.Release.config are not applied, and machine.config is taken to hold the defaults. An encrypted section is not checked. A malformed file is reported with its line, and the rest is still audited.
- **Access:** a page's \`EnableSessionState\`, else the nearest \`<pages enableSessionState>\`, else True. A handler's is ReadOnly with \`IReadOnlySessionState\`, True with \`IRequiresSessionState\`, else False.
- **Code,** in C# and VB: inline code, code-behind, base classes, master pages, user controls, includes, and the members of other classes that these call. It is followed by names, not compiled, so calls through reflection or delegates are missed. Where part of it is missing, as in a precompiled site, nothing is concluded from what a page does not do. An MVC controller's access is that of its \`[SessionState]\`, else True; its views and filters are not followed. Web services are searched only for loops, COM objects and \`Session.Abandon\`.
- **ASP.NET Core:** the start-up code, appsettings and deployment files, as [ASP.NET sessions](aspnet.md#aspnet-core-sites) describes.
- **Encodings:** UTF-8, UTF-16 with a byte order mark, and Shift_JIS. The folders bin and obj are skipped.`;

const questionParts = ({ when, question, advice }) => [
  `**Asked when.** ${english(when.id)}`,
  `**Question.** ${english(question.id)}`,
  `**If so.** ${english(advice.id)}`,
];

function aspnetSection(rule) {
  const question = questions.find(({ id }) => id === rule.id);
  const [, name, ...rest] = section({ conditions: [], ...rule });
  return [
    `## ${rule.checklist ? `${rule.checklist}. ` : ''}${rule.id}`,
    name,
    ...(rule.conditions ? rest : rest.filter((part) => part.startsWith('Symptoms'))),
    ...(question ? questionParts(question) : []),
  ];
}

export const aspnetFindingsPage = () =>
  formatted([aspnetIntroduction, ...aspnetRules.flatMap(aspnetSection)], aspnetPage);

if (import.meta.main) {
  writeFileSync(page, await findingsPage());
  writeFileSync(aspnetPage, await aspnetFindingsPage());
}
