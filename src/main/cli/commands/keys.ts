import type { Command } from 'commander';
import { withEngine } from '../engine.ts';
import { say } from '../language.ts';
import type { CommonOptions } from '../options.ts';
import { print, remark } from '../terminal/output.ts';
import { jsonLines } from '../terminal/text.ts';

function showKeys(words: string[], options: CommonOptions): Promise<void> {
  return withEngine(options, async (ask) => {
    const catalog = await ask('catalog', { words: words.join(' ') });
    if (options.json) return print(jsonLines(catalog));
    const { catalogArticles, catalogIndex } = await import('../views/catalog.ts');
    await print(words.length > 0 ? catalogArticles(catalog) : catalogIndex(catalog));
    if (catalog.keys.length + catalog.owners.length > 0) return;
    remark(
      say({
        en: 'No key matches every word. Try fewer words, or none for the whole list.',
        ja: 'すべての語を含むキーはありません。語を減らすか、省略して一覧を表示してください。',
      }),
    );
  });
}

export function addKeys(program: Command): void {
  const command = program
    .command('keys')
    .description(say({ en: 'look up the key catalog', ja: 'キー一覧を調べます' }))
    .argument(
      '[words...]',
      say({ en: 'a key, a symptom or an on-screen message', ja: 'キー、症状、画面のメッセージ' }),
    )
    .action((words: string[]): Promise<void> => showKeys(words, command.optsWithGlobals()));
}
