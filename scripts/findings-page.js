// Writes docs/findings.md from the rules: node scripts/findings-page.js
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { parse, TYPE } from '@formatjs/icu-messageformat-parser';
import { format, resolveConfig } from 'prettier';
import { application } from '../src/engine/api.ts';
import { allTexts } from '../src/engine/model/message.ts';

export const page = join(import.meta.dirname, '../docs/findings.md');

/** What stands for each figure that a finding takes from its case. */
const placeholders = { gap: 'that much', retention: 'RetentionPeriod', last: 'a recent time' };

/** Every wording of a text, one for each branch that it can take. */
function wordings(elements) {
  return elements.reduce(
    (starts, element) => {
      const ends =
        element.type === TYPE.literal
          ? [element.value]
          : element.type === TYPE.select
            ? Object.values(element.options).flatMap(({ value }) => wordings(value))
            : [placeholders[element.value] ?? `_${element.value}_`];
      return starts.flatMap((start) => ends.map((end) => start + end));
    },
    [''],
  );
}

/** The sentences of all wordings, each once. */
const english = (id) =>
  [
    ...new Set(
      wordings(parse(allTexts.get(id).en, { ignoreTag: true })).flatMap((text) => text.split(/(?<=\.) /)),
    ),
  ].join(' ');

/** A rule may have further reasons and remedies, named as `futureReason` is. */
const textsOf = (rule, ending) =>
  [...allTexts.keys()]
    .filter((id) => id.startsWith(`rule.${rule.id}.`) && id.toLowerCase().endsWith(ending))
    .map(english)
    .join('\n\n');

const codes = (names) => names.map((name) => `\`${name}\``).join(', ');

const section = (rule) =>
  [
    `## ${rule.id}`,
    `${english(rule.name.id)} (${allTexts.get(rule.name.id).ja})`,
    rule.conditions.map((condition) => `- ${condition}`).join('\n'),
    `**Why it matters.** ${textsOf(rule, 'reason')}`,
    `**What to do.** ${textsOf(rule, 'remedy')}`,
    rule.cure &&
      `**[Script](remedies.md)** (${rule.cure.severities.join(', ')}). ${english(rule.cure.caution.id)}`,
    rule.symptoms.length > 0 && `Symptoms: ${codes(rule.symptoms.map(({ id }) => id.text ?? id))}.`,
    rule.restsOn.length > 0 && `Rests on: ${codes(rule.restsOn)}.`,
  ].filter(Boolean);

const introduction = `<!-- Made from the rules by \`node scripts/findings-page.js\`. Edit the rules, not this page. -->

# Findings

What \`session-loupe check\` and the Overview report, and exactly when. An **error** is broken for a user now, a **warning** can break or mislead, and **info** is worth knowing. Ages are counted from the capture time. A rule that lacks its input is listed as not checked, and one that rests on an assumed setting says so.`;

export async function findingsPage() {
  const rules = application.rules.toSorted((a, b) => a.id.localeCompare(b.id, 'en'));
  const text = [introduction, ...rules.flatMap(section)].join('\n\n');
  return format(text, { ...(await resolveConfig(page)), filepath: page });
}

if (import.meta.main) writeFileSync(page, await findingsPage());
