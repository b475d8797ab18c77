import { catalog } from '../../../../resources/texts/catalog.ts';
import { common } from '../../../../resources/texts/common.ts';
import type { Result } from '../../../engine/api/protocol.ts';
import { groupsOf } from '../../../engine/model/groups.ts';
import { paragraph, type Block, type Section } from '../../../engine/report/outline/blocks.ts';
import { argument, defineCommand } from '../command.ts';
import { withEngine } from '../engine.ts';
import { say, t } from '../language.ts';
import type { CommonOptions } from '../options.ts';
import { print, remark } from '../terminal/output.ts';
import { show } from '../terminal/show.ts';
import { jsonLines } from '../terminal/text.ts';

type Article = Result<'catalog', 'text'>['keys' | 'owners'][number];

function indexOf(articles: Article[]): (Section | Block)[] {
  const titleOf = (article: Article) =>
    `${article.system} / ${'category' in article ? article.category : t(catalog.ownerKinds)}`;
  const systems = [...groupsOf(articles, ({ system }) => system).values()];
  return [
    paragraph(
      say({ en: 'For details: session-loupe keys WORDS', ja: '詳しい説明: session-loupe keys 検索語' }),
    ),
    ...[...groupsOf(systems.flat(), titleOf)].map(([title, own]) => ({
      title,
      blocks: [
        t.table(own, [
          ['', 'pattern', 'code'],
          ['', 'title'],
        ]),
      ],
    })),
  ];
}

function cardOf(article: Article): Block {
  const { pattern, title, system, purpose } = article;
  const key = 'scope' in article ? article : undefined;
  const lifetime = key?.holdsEntries === false ? undefined : article.lifetime;
  const facts = t.given([
    [catalog.scope, key?.scope],
    [catalog.writer, key?.writer],
    [{ en: 'Life in RDB', ja: 'RDB での有効期間' }, lifetime?.rdb],
    [{ en: 'Life in Redis', ja: 'Redis での有効期間' }, lifetime?.redis],
    [catalog.sensitivity, t(catalog[article.sensitivity])],
    [{ en: 'Since', ja: '導入バージョン' }, key?.since],
    [catalog.pitfall, key?.trouble],
    [common.symptoms, key?.symptoms.map(({ title }) => title).join(' / ')],
    [catalog.screenMessages, key?.screenMessages],
  ]);
  return { kind: 'card', badge: pattern, tone: 'info', title, id: system, lead: purpose, facts };
}

function showKeys(words: string[], options: CommonOptions): Promise<void> {
  return withEngine(options, async (ask) => {
    const found = await ask('catalog', { words: words.join(' ') });
    if (options.json) return print(jsonLines(found));
    const articles = [...found.keys, ...found.owners];
    if (articles.length > 0) return show(...(words.length > 0 ? articles.map(cardOf) : indexOf(articles)));
    remark(
      say({
        en: 'No key matches every word. Try fewer words, or none for the whole list.',
        ja: 'すべての語を含むキーはありません。語を減らすか、省略して一覧を表示してください。',
      }),
    );
  });
}

export const addKeys = defineCommand(
  'keys',
  { en: 'look up the key catalog', ja: 'キー一覧を調べます' },
  [argument('[words...]', 'a key, a symptom or an on-screen message', 'キー、症状、画面のメッセージ')],
  showKeys,
);
