import type { WantedDocuments } from '../../model/application.ts';
import { bytes, defineMessage } from '../../model/message.ts';
import { defineRefusal, Refusal } from '../../model/refusal.ts';
import type { SettingValue } from '../../model/setting.ts';
import { plain } from '../../model/tagged.ts';
import { decodeText } from '../../read/bytes/charset.ts';
import { readWhole, type Input } from '../../read/index.ts';
import { blankRecord, type SourceRecord } from '../source.ts';
import { addNotice } from './notices.ts';

const limits = { file: 16 << 20, site: 512 << 20 };

const tooLarge = defineRefusal('site-too-large', {
  cause: {
    en: 'A source file is larger than {file}, or all of them together than {site}.',
    ja: 'ソースファイルが {file} を超えているか、合計が {site} を超えています。',
  },
  wayOut: { en: 'Leave generated files out.', ja: '自動生成されたファイルを除いてください。' },
});

const severalSites = defineRefusal('several-sites', {
  cause: {
    en: 'The inputs hold several sites: {names}.',
    ja: '入力に複数のサイトが含まれています: {names}。',
  },
  wayOut: { en: 'Open the folder of one of them.', ja: 'いずれか 1 つのフォルダを開いてください。' },
});

const alsoUnread = defineMessage('site.also-unread', {
  en: 'Another file was not read ({where}). {cause}',
  ja: 'ほかにも読み込めないファイルがあります（{where}）。{cause}',
});

export const foldersOf = ({ path }: Input): string[] => path.split(/[\\/]/).slice(0, -1);
export const isUnder = (folders: string[], root: string[]): boolean =>
  root.every((name, depth) => folders[depth] === name);

export function commonFolder([first = [], ...others]: string[][]): string[] {
  const depth = first.findIndex((name, index) => others.some((folders) => folders[index] !== name));
  return depth < 0 ? first : first.slice(0, depth);
}

/** Gathers a site's configuration and source from among the inputs, as one source. */
export class SiteFiles {
  readonly #documents: WantedDocuments;
  readonly #files: { input: Input; content: string | Refusal }[] = [];
  #size = 0;

  constructor(documents: WantedDocuments) {
    this.#documents = documents;
  }

  /** Reads the files that it wants while their archive is open, and gives back the others. */
  async gather(inputs: Input[]): Promise<Input[]> {
    const marks = this.#documents.marks(inputs.filter(({ live }) => !live));
    if (marks.length === 0) return inputs;
    const root = commonFolder(marks.map(foldersOf));
    const own = new Set(
      inputs.filter(
        (input) => !input.live && isUnder(foldersOf(input), root) && this.#documents.wants(input.name),
      ),
    );
    for (const input of own) {
      const limit = Math.min(limits.file, limits.site - this.#size);
      const refusal = () => tooLarge({ file: bytes(limits.file), site: bytes(limits.site) });
      const content = await readWhole(input, limit, refusal).catch((error: unknown) => {
        if (error instanceof Refusal) return error;
        throw error;
      });
      if (!(content instanceof Refusal)) this.#size += content.length;
      this.#files.push({ input, content: content instanceof Refusal ? content : await decodeText(content) });
    }
    return inputs.filter((input) => !own.has(input));
  }

  get gathered(): Input[] {
    return this.#files.map(({ input }) => input);
  }

  /** Whether a file lies in the site, among whose images and libraries an unused one is not worth listing. */
  surrounds(input: Input): boolean {
    return this.#files.length > 0 && isUnder(foldersOf(input), this.#root());
  }

  /** Gives the files to the application. Undefined if they are no site of its. */
  hand(): { record: SourceRecord; settings: Record<string, SettingValue> } | undefined {
    if (this.#files.length === 0) return undefined;
    const root = this.#root();
    const configured = this.#files
      .filter(({ input }) => /^web\.config$/i.test(input.name))
      .map(({ input }) => foldersOf(input));
    const tops = configured.filter(
      (folders) => !configured.some((other) => other.length < folders.length && isUnder(folders, other)),
    );
    if (tops.length > 1)
      throw severalSites({ names: tops.slice(0, 10).map((folders) => plain(folders.at(-1) ?? '')) });

    const files = this.#files.map(({ input, content }) => ({
      path: [...foldersOf(input).slice(root.length), input.name].join('/'),
      content,
    }));
    const taken = this.#documents.take(
      files.flatMap(({ path, content }) => (content instanceof Refusal ? [] : { path, text: content })),
    );
    if (!taken) return undefined;
    const problems = [
      ...files.flatMap(({ path, content }) => (content instanceof Refusal ? { path, refusal: content } : [])),
      ...(taken.problems ?? []),
    ];
    const [first, ...others] = problems;
    const record: SourceRecord = {
      ...blankRecord({ name: root.at(-1) ?? 'site', size: this.#size, named: true }),
      format: 'site',
      loaded: files.length - problems.length,
      rejected: problems.length,
      state: first ? 'partial' : 'whole',
      problem: first ? first.refusal.inFile(first.path).problem : null,
    };
    for (const { path, refusal } of others) {
      const { place, cause } = refusal.problem;
      addNotice(record.notices, alsoUnread({ where: place ? [plain(path), place] : plain(path), cause }));
    }
    return { record, settings: taken.settings ?? {} };
  }

  #rootOf: { count: number; folders: string[] } | undefined;

  #root(): string[] {
    const count = this.#files.length;
    if (this.#rootOf?.count !== count)
      this.#rootOf = { count, folders: commonFolder(this.#files.map(({ input }) => foldersOf(input))) };
    return this.#rootOf.folders;
  }
}
