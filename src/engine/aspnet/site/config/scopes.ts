import { Refusal } from '../../../model/refusal.ts';
import { folderOf, isWithin, pathKey } from '../paths.ts';
import type { Place, Stated } from '../stated.ts';
import { childrenOf, readXml, valueOf, type Element } from './xml.ts';

const groups = {
  sessionState: 'system.web',
  httpCookies: 'system.web',
  httpRuntime: 'system.web',
  pages: 'system.web',
  compilation: 'system.web',
  httpHandlers: 'system.web',
  modules: 'system.webServer',
  handlers: 'system.webServer',
  aspNetCore: 'system.webServer',
  connectionStrings: null,
  appSettings: null,
};

export type SectionName = keyof typeof groups;

/** A web.config, or a `<location>` in one. `element` is missing if the file is malformed. */
interface Scope {
  path: string;
  file: string;
  element: Element | undefined;
  skipsChildApplications: boolean;
}

/** One section as it holds for a path. */
export class Setting {
  /** Outermost first. Null stands for one that could not be read. */
  readonly layers: (Element | null)[];
  readonly #home: Place;

  constructor(layers: (Element | null)[], home: Place) {
    this.layers = layers;
    this.#home = home;
  }

  get elements(): Element[] {
    return this.layers.filter((layer) => layer !== null);
  }

  get isUnread(): boolean {
    return this.layers.includes(null);
  }

  /** The innermost value, or undefined at the place where it would be written. */
  get(name: string): Stated<string | undefined> {
    const { elements } = this;
    const written = elements.flatMap(({ attributes }) => attributes.get(name.toLowerCase()) ?? []).at(-1);
    const { file, line } = written ?? elements.at(-1) ?? this.#home;
    return { file, line, value: written?.value };
  }

  /** The `<add>` elements that no `<remove>` or `<clear>` undoes, by their `key` in lower case. */
  collection(key: string, child?: string): Map<string, Element> {
    const added = new Map<string, Element>();
    for (const item of (child ? childrenOf(this.elements, child) : this.elements).flatMap(
      ({ children }) => children,
    )) {
      const name = valueOf(item, key)?.toLowerCase() ?? '';
      if (item.name === 'clear') added.clear();
      else if (item.name === 'remove') added.delete(name);
      else if (item.name === 'add') added.set(name, item);
    }
    return added;
  }
}

/** A site's web.config files, and what they say together about any path in it. */
export class Configuration {
  readonly problems: { path: string; refusal: Refusal }[] = [];
  readonly scopes: Scope[] = [];
  readonly #files: Map<string, { path: string; text: string }>;
  readonly #roots = new Map<string, Element | undefined>();

  /** `files` is by key. */
  constructor(files: Map<string, { path: string; text: string }>) {
    this.#files = files;
    for (const [key, { path: file }] of files) {
      if (!/(?:^|\/)web\.config$/.test(key)) continue;
      const element = this.#root(key);
      this.scopes.push({ path: folderOf(key), file, element, skipsChildApplications: false });
      for (const location of childrenOf(element ? [element] : [], 'location')) {
        const skipsChildApplications =
          valueOf(location, 'inheritInChildApplications')?.toLowerCase() === 'false';
        this.scopes.push({
          path: pathKey(folderOf(key), valueOf(location, 'path') ?? ''),
          file,
          element: location,
          skipsChildApplications,
        });
      }
    }
    // A folder's own file overrides a location for it in a file above.
    this.scopes.sort((a, b) => a.path.length - b.path.length || a.file.length - b.file.length);
  }

  #root(key: string): Element | undefined {
    const file = this.#files.get(key);
    if (file && !this.#roots.has(key)) {
      this.#roots.set(key, undefined);
      try {
        this.#roots.set(key, readXml(file.path, file.text));
      } catch (error) {
        if (!(error instanceof Refusal)) throw error;
        this.problems.push({ path: file.path, refusal: error });
      }
    }
    return this.#roots.get(key);
  }

  layersIn({ element, file }: Scope, name: SectionName): (Element | null)[] {
    if (!element) return [null];
    const group = groups[name];
    const external = (path: string) => this.#root(pathKey(folderOf(file), path));
    return childrenOf(group ? childrenOf([element], group) : [element], name).flatMap((section) => {
      const [source, extra] = [valueOf(section, 'configSource'), valueOf(section, 'file')];
      const own = source ? external(source) : section;
      if (!own || valueOf(own, 'configProtectionProvider')) return [null];
      return [own, ...(extra ? [external(extra) ?? null] : [])];
    });
  }

  /** `path` is a key. */
  at(path: string, name: SectionName): Setting {
    const above = this.scopes.filter((scope) => isWithin(path, scope.path));
    // Only the root of an application may have <sessionState>.
    const application =
      above.findLast((scope) => this.layersIn(scope, 'sessionState').some(Boolean))?.path ?? '';
    const scopes = above.filter(
      (scope) => !scope.skipsChildApplications || scope.path.length >= application.length,
    );
    const [outermost] = scopes;
    const siblings = scopes.flatMap((scope) => (scope.path === outermost?.path ? (scope.element ?? []) : []));
    const { file, line } = childrenOf(siblings, groups[name] ?? '')[0] ??
      siblings[0] ?? { file: outermost?.file ?? '', line: 1 };
    return new Setting(
      scopes.flatMap((scope) => this.layersIn(scope, name)),
      { file, line },
    );
  }
}
