import { describe, expect, it } from 'vitest';
import { allTexts, languages } from '../../../../src/engine/model/message.ts';
import { rules } from '../../../../src/engine/pleasanter/rules/index.ts';
import { dumpOf, inWords, rdbOf, studyOf } from '../../../support/case.ts';

/** Every example is captured at 10:00 UTC on 6 October; rows are written at 09:00 unless they say otherwise. */
const captured = '2026-10-06T10:00:00Z';
export const tomorrow = '2026-10-07T09:00:00Z';

export const row = (SessionGuid, Key, more = {}) => ({ SessionGuid, Key, Value: '{}', ...more });
export const hash = (name, fields, expiresAt = tomorrow) => ({ hash: name, fields, expiresAt });
export const times = (count, make) => Array.from({ length: count }, (_, index) => make(index + 1));
export const filtered = { Id: 0, Search: 'word' };

/** An example is tables, with `redis` for hashes (which also selects that back end) and `settings`. */
export async function check(id, { redis, settings, ...tables }) {
  const inputs = [
    ...(Object.keys(tables).length > 0 ? [dumpOf(tables)] : []),
    ...(redis ? [rdbOf(redis, captured)] : []),
  ];
  const given = Object.entries({
    capturedAt: captured,
    zone: 'UTC',
    'Session.RetentionPeriod': 1440,
    'Session.UseKeyValueStore': Boolean(redis),
    ...settings,
  }).filter(([, value]) => value !== undefined);
  const study = await studyOf(inputs, Object.fromEntries(given));
  return rules.find((rule) => rule.id === id).check(study);
}

const messageIds = (node) =>
  typeof node === 'object' && node !== null
    ? [...(node.tag === 'message' ? [node.id] : []), ...Object.values(node).flatMap(messageIds)]
    : [];

/** `fires` maps a behaviour to `[example, 'severity count', words in the evidence]`; `needs` to `[example, words]`. */
export function describeRule(id, { fires, passes, needs = {} }) {
  const said = new Set([`rule.${id}.name`]);
  async function worded(example) {
    const outcome = await check(id, example);
    for (const message of messageIds(outcome)) said.add(message);
    for (const language of languages) {
      expect(JSON.stringify(inWords(outcome, language, 'outside'))).not.toMatch(/undefined|NaN|AB0{20}/);
    }
    return inWords(outcome);
  }
  describe(id, () => {
    it.each(Object.entries(fires))('reports %s', async (_, [example, verdict, words]) => {
      const { observations } = await worded(example);
      expect(observations.map(({ severity, count }) => `${severity} ${count}`)).toEqual([verdict]);
      expect(observations[0].evidence.map(({ summary }) => summary).join('\n')).toContain(words);
    });
    it.each(Object.entries(passes))('passes %s', async (_, example) => {
      expect((await worded(example)).observations).toEqual([]);
    });
    it.each(Object.entries(needs))('says what to collect %s', async (_, [example, words]) => {
      const outcome = await worded(example);
      expect(outcome.observations).toEqual([]);
      expect(outcome.needs).toContain(words);
    });
    it('has said each of its texts in both languages', () => {
      const own = [...allTexts.keys()].filter((text) => text.startsWith(`rule.${id}.`));
      expect(own.filter((text) => !said.has(text))).toEqual([]);
    });
  });
}

const anyRow = row('@1', 'View', { Page: 'items/1' });
export const onlySessions = { Sessions: [anyRow] };
export const withoutRedis = [{ ...onlySessions, settings: { 'Session.UseKeyValueStore': true } }, 'dump.rdb'];
export const onlyRedis = { redis: [hash('@1', { 'View_items/1': {} })] };
export const withoutDatabase = [
  { ...onlyRedis, settings: { 'Session.UseKeyValueStore': false } },
  'Sessions',
];
