import type { Result } from '../../../engine/api/protocol.ts';
import { say } from '../language.ts';
import { fields, hanging, heading, styled, table } from '../terminal/layout.ts';

type Catalog = Result<'catalog', 'text'>;
type Article = Catalog['keys' | 'owners'][number];

const sensitivities = {
  plain: { en: 'plain', ja: '通常' },
  personal: { en: 'personal', ja: '個人情報' },
  secret: { en: 'secret', ja: '秘密情報' },
};

export function catalogIndex({ keys, owners }: Catalog): string[] {
  const draw = table([{ style: 'cyan' }, {}]);
  const section = (title: string, articles: Article[]) => [
    ...heading(title),
    ...draw(articles.map((article) => [article.pattern, article.title])),
  ];
  const all: Article[] = [...keys, ...owners];
  const titleOf = (article: Article) =>
    `${article.system} / ${'category' in article ? article.category : say({ en: 'Owners', ja: '所有者' })}`;
  const systems = [...new Set(all.map(({ system }) => system))];
  const titles = new Set(systems.flatMap((name) => all.filter(({ system }) => system === name).map(titleOf)));
  return [
    say({ en: 'For details: session-loupe keys WORDS', ja: '詳しい説明: session-loupe keys 検索語' }),
    ...[...titles].flatMap((title) =>
      section(
        title,
        all.filter((article) => titleOf(article) === title),
      ),
    ),
  ];
}

function articleView(article: Article): string[] {
  const key = 'scope' in article ? article : undefined;
  const lifetime = key?.holdsEntries === false ? undefined : article.lifetime;
  const screenMessages = (key?.screenMessages ?? []).map((message, index): [string, string] => [
    index === 0 ? say({ en: 'On screen', ja: '画面の表示' }) : '',
    message,
  ]);
  return [
    `${styled(['cyan', 'bold'], article.pattern)}  ${styled('bold', article.title)}  ${styled('dim', article.system)}`,
    ...hanging('  ', article.purpose),
    ...fields([
      [say({ en: 'Scope', ja: '範囲' }), key?.scope ?? null],
      [say({ en: 'Writer', ja: '読み書き' }), key?.writer ?? null],
      [say({ en: 'Life in RDB', ja: 'RDB での有効期間' }), lifetime?.rdb ?? null],
      [say({ en: 'Life in Redis', ja: 'Redis での有効期間' }), lifetime?.redis ?? null],
      [say({ en: 'Sensitivity', ja: '機密性' }), say(sensitivities[article.sensitivity])],
      [say({ en: 'Since', ja: '導入バージョン' }), key?.since ?? null],
      [say({ en: 'Trouble', ja: '起きる問題' }), key?.trouble ?? null],
      [
        say({ en: 'Symptoms', ja: '症状' }),
        key?.symptoms.length ? key.symptoms.map(({ title }) => title).join(' / ') : null,
      ],
      ...screenMessages,
    ]),
    '',
  ];
}

export const catalogArticles = ({ keys, owners }: Catalog): string[] =>
  [...keys, ...owners].flatMap(articleView);
