import { just } from '../../../model/message.ts';
import { personal, secret, shown } from '../../../model/tagged.ts';
import { defineKey } from '../define-key.ts';
import { readableIf } from '../values/decoders.ts';
import { idIn, isId, isString, parseObject } from '../values/json.ts';
import { wording, decoded, field, limits, listOf, unreadable } from '../values/wording.ts';
import { modes } from '../view/modes.ts';

const usualForm = /^\{(?:"\d{1,15}":"[a-z]+"(?:,"\d{1,15}":"[a-z]+"){0,999})?\}$/;

function readModes(text: string): [site: number, action: string][] | null {
  const map = parseObject(text);
  const pairs = Object.entries(map ?? {}).map(([site, action]) => [idIn(site), action]);
  return map && pairs.every((pair): pair is [number, string] => isId(pair[0]) && isString(pair[1]))
    ? pairs
    : null;
}

/** Looks at the text itself, since parsing would drop a repeated site unseen. */
const isPlain = (text: string): boolean =>
  usualForm.test(text) && (text.match(/[a-z]+/g) ?? []).every((action) => modes.has(action));

export const viewMode = defineKey({
  id: 'view-mode',
  pattern: 'ViewMode',
  category: 'display',
  sensitivity: 'plain',
  since: '1.3.0.0',
  symptoms: ['view-mode-lost'],
  phrases: 'カレンダー, カンバン, ガント, クロス集計, 表示モード, calendar, kanban, gantt',
  texts: {
    title: { en: 'Display mode', ja: '表示モード' },
    purpose: {
      en: 'The screen last used for each site: list, calendar, crosstab, Gantt chart, kanban and so on.',
      ja: '一覧、カレンダー、クロス集計、ガントチャート、カンバンなど、サイトごとに最後に使った画面です。',
    },
    writer: {
      en: 'Rewritten whole on opening any of those screens, and read for the Back link. Sites are never dropped from it.',
      ja: 'これらの画面を開くたびに全体が書き直され、「戻る」の行き先に使われます。一度記録されたサイトは取り除かれません。',
    },
    trouble: {
      en: 'Back leads to the list instead of the calendar or kanban. Parallel tabs can lose an entry.',
      ja: '「戻る」でカレンダーやカンバンではなく一覧に戻ります。複数のタブを同時に使うと、記録が欠けることがあります。',
    },
  },
  derive: readableIf((text) => usualForm.test(text) || readModes(text)),
  decode(text, _entry, { names }) {
    const pairs = readModes(text);
    if (!pairs) return unreadable(text);
    const word = ([site, action]: [number, string]) =>
      wording.pair({ name: names.site(site), value: modes.get(action)?.() ?? personal('text', action) });
    return decoded(just(listOf(pairs, word, limits.summary)), isPlain(text) ? shown(text) : secret(text), [
      field(wording.site(), listOf(pairs, word)),
    ]);
  },
});
