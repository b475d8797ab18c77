import { common } from '../../../resources/texts/common.ts';
import { shell } from '../../../resources/texts/shell.ts';
import { settingTable, sourceStates } from '../../engine/report/outline/background.ts';
import { paragraph, type Block, type Section } from '../../engine/report/outline/blocks.ts';
import { examined } from '../../engine/report/outline/summary.ts';
import type { Summary } from './engine.ts';
import { t } from './language.ts';

/** The case as `check` and `import` print it: settings by name, without what only the window's form needs. */
export function summaryJson({ settings, ...summary }: Summary) {
  const byName = settings.map(({ name, value, origin, basis }) => [name, { value, origin, basis }] as const);
  return { ...summary, terms: undefined, settings: Object.fromEntries(byName) };
}

export function summaryParts(summary: Summary): (Section | Block)[] {
  const { name, partial } = summary;
  const sources = t.table(summary.sources, [
    [shell.sourceName, 'name'],
    [common.format, ({ format, compression }) => [format, compression].filter(Boolean).join(' + ')],
    [shell.read, 'read', 'number'],
    [shell.loaded, 'loaded', 'number'],
    [shell.skipped, 'skipped', 'number'],
    [shell.rejected, 'rejected', 'number'],
    ['', ({ state }) => [{ text: t(sourceStates[state]), tone: 'warning' }]],
  ]);
  const settings = summary.settings
    .filter(({ headline, origin }) => headline || origin === 'given')
    .map((setting) => ({ ...setting, basis: null }));
  return [
    paragraph(
      `${name}  ${examined(summary, t)}${partial ? ` (${t(sourceStates.partial)})` : ''}`,
      partial ? 'warning' : 'info',
    ),
    { title: t(shell.sources), blocks: [sources] },
    { title: t(shell.settings), blocks: [settingTable(settings, t)] },
  ];
}
