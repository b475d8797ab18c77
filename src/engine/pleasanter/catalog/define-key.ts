import type { KeyArticle, Sensitivity } from '../../model/catalog.ts';
import type { Decoded, Entry, Facts } from '../../model/entry.ts';
import { defineMessage, defineMessages, type Message, type Text } from '../../model/message.ts';
import type { Phrases } from '../../model/phrases.ts';
import { plain } from '../../model/tagged.ts';
import { marks } from '../facts.ts';
import { symptom, type SymptomId } from '../symptoms.ts';
import type { DecodeContext } from './decode-context.ts';
import { cutValue } from './values/wording.ts';

const categories = defineMessages('key-category', {
  display: { en: 'Display state', ja: '表示状態' },
  editor: { en: 'Editor state', ja: '編集中の内容' },
  browser: { en: 'Other browser state', ja: 'ブラウザごとの状態' },
  api: { en: 'Sessions API', ja: 'セッション API' },
  system: { en: 'Login and system', ja: '認証とシステム' },
  other: { en: 'Other', ja: 'その他' },
});

export const standard = defineMessages('key-standard', {
  scope: { en: 'Owned by the browser, for every page.', ja: '所有者はブラウザです。全ページで共通です。' },
  pageScope: {
    en: 'Owned by the browser, one for each page. Tabs on the same page share it.',
    ja: '所有者はブラウザです。ページごとに保存され、同じページを開いたタブで共有されます。',
  },
  rdb: {
    en: 'Until logout, or the first daily clean-up after RetentionPeriod has passed since its last write.',
    ja: 'ログアウトするか、最終更新から RetentionPeriod が過ぎて日次の削除処理が動くまで残ります。',
  },
  redis: {
    en: 'Until logout, or until nothing in its hash has been written for RetentionPeriod.',
    ja: 'ログアウトするか、ハッシュへの最後の書き込みから RetentionPeriod が過ぎるまで残ります。',
  },
  viewScope: {
    en: "One for each page. The site's save type decides the owner: the browser (Session) or the user (User).",
    ja: 'ページごとに保存されます。所有者は「ビューの保存種別」で決まり、「セッション」ならブラウザ、「ユーザ」ならユーザです。',
  },
  browserOrUserRdb: {
    en: 'Under a browser, until logout or the daily clean-up after RetentionPeriod. Under a user, permanent.',
    ja: '所有者がブラウザなら、ログアウトか、RetentionPeriod 経過後の日次の削除処理まで残ります。ユーザなら無期限です。',
  },
  editorRdb: {
    en: 'Cleared when the editor is opened afresh. An abandoned draft stays until logout or the daily clean-up.',
    ja: '編集画面を開き直すと消去されます。編集を途中でやめた場合は、ログアウトか日次の削除処理まで残ります。',
  },
  editorRedis: {
    en: 'Cleared when the editor is opened afresh, but only from 1.4.17.0. Otherwise it stays until logout or the expiry of its hash.',
    ja: '1.4.17.0 以降は、編集画面を開き直すと消去されます。それ以外は、ログアウトかハッシュの期限切れまで残ります。',
  },
  neverReadBack: {
    en: 'Written, but never read back or removed, because the key holds “_”. It goes with its hash.',
    ja: 'キーに「_」を含むため、書き込まれても読み出されず、削除もされません。ハッシュとともに消えます。',
  },
  noWriter: {
    en: 'Pleasanter reads and clears it, but never writes it.',
    ja: 'プリザンターは読み出しと消去だけを行い、書き込みません。',
  },
  unexpected: {
    en: 'Not expected in data. If it is there, something other than stock Pleasanter wrote it.',
    ja: '通常は存在しません。存在する場合は、標準のプリザンター以外が書き込んだものです。',
  },
});

export interface DefinedKey<Id extends string = string> {
  id: Id;
  /** The key itself, or a pattern for the whole of it. */
  name: string | RegExp;
  /** Set where a key's name is secret: its alias is this text and a number, as in `User_name-1`. */
  aliasPrefix?: string;
  pageScoped: boolean;
  /** One of the nine keys that hold unsaved editor work. */
  editorState: boolean;
  article: KeyArticle;
  /** What people call it, besides the words of its article and its symptoms. */
  phrases?: Phrases;
  /** The site that the key's name is about. */
  siteOf?(key: string): number | null;
  /** Fills in `facts`, which starts blank, from the value's bytes. Runs for every row, so it must be quick. */
  derive?(facts: Facts, bytes: Buffer, start: number, end: number): void;
  decode(value: string, entry: Entry, context: DecodeContext): Decoded;
}

/** A key's own text, or one that several keys share. */
type Wording = Text | Message;

interface KeyDefinition<Id extends string> extends Pick<
  DefinedKey<Id>,
  'id' | 'aliasPrefix' | 'phrases' | 'siteOf' | 'derive' | 'decode'
> {
  /** The key, or its form as people write it. */
  pattern: string;
  /** Needed where `pattern` is not the key itself. */
  matches?: RegExp;
  category: keyof typeof categories;
  /** Implied for editor state. */
  pageScoped?: boolean;
  sensitivity: Sensitivity;
  since: string | null;
  brokenOnRedis?: boolean;
  symptoms?: SymptomId[];
  screenMessages?: Message[];
  texts: Record<'title' | 'purpose' | 'writer' | 'trouble', Wording> &
    Partial<Record<'scope' | 'rdb' | 'redis', Wording>>;
}

export const worded = (id: string, wording: Wording): Message =>
  'tag' in wording ? wording : defineMessage(id, wording)();

/** Registers a key's texts, and gives it the standard scope and lifetime where it names none. */
export function defineKey<const Id extends string>(definition: KeyDefinition<Id>): DefinedKey<Id> {
  const { id, pattern, category, texts, since } = definition;
  const editorState = category === 'editor';
  const pageScoped = definition.pageScoped ?? editorState;
  const wordings = {
    scope: pageScoped ? standard.pageScope() : standard.scope(),
    rdb: editorState ? standard.editorRdb() : standard.rdb(),
    redis: editorState ? standard.editorRedis() : standard.redis(),
    ...texts,
  };
  const text = (name: keyof typeof wordings): Message => worded(`key.${id}.${name}`, wordings[name]);
  return {
    ...definition,
    name: definition.matches ?? pattern,
    pageScoped,
    editorState,
    decode: (value, entry, context) =>
      entry.marks & marks.cut ? cutValue(value) : definition.decode(value, entry, context),
    article: {
      kind: plain(id),
      pattern: plain(pattern),
      title: text('title'),
      category: categories[category](),
      purpose: text('purpose'),
      scope: text('scope'),
      writer: text('writer'),
      lifetime: { rdb: text('rdb'), redis: text('redis') },
      brokenOnRedis: definition.brokenOnRedis ?? false,
      sensitivity: definition.sensitivity,
      since: since === null ? null : plain(since),
      trouble: text('trouble'),
      symptoms: (definition.symptoms ?? []).map(symptom),
      screenMessages: definition.screenMessages ?? [],
    },
  };
}
