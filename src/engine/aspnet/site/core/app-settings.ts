import { Refusal } from '../../../model/refusal.ts';
import { parseJsonDocument } from '../../../read/json-document.ts';
import type { Deployment, SiteFile } from './deployment.ts';

export const appSettingsFile = /(?:^|\/)appsettings(?:\.[\w-]+)?\.json$/i;

/** The configuration as the host builds it: appsettings.json, the environment's own file, then variables. */
export class AppSettings {
  readonly environment: string;
  readonly problems: { path: string; refusal: Refusal }[] = [];
  /** Whether a setting that is not found is known to be unset. */
  readonly isWhole: boolean;
  readonly #values = new Map<string, string>();

  /** `files` are those beside the code that starts the site. */
  constructor(files: SiteFile[], { variables }: Deployment) {
    this.environment = variables.findLast(([name]) => name.endsWith('_ENVIRONMENT'))?.[1] ?? 'Production';
    const layers = ['appsettings.json', `appsettings.${this.environment.toLowerCase()}.json`].flatMap(
      (name) => files.filter(({ path }) => path.toLowerCase().split('/').at(-1) === name),
    );
    for (const { path, text } of layers) {
      try {
        this.#add('', parseJsonDocument(text), 0);
      } catch (error) {
        if (!(error instanceof Refusal)) throw error;
        this.problems.push({ path, refusal: error });
      }
    }
    for (const [name, value] of variables) this.#values.set(name.toLowerCase(), value);
    this.isWhole = layers.length > 0 && this.problems.length === 0;
  }

  #add(path: string, value: unknown, depth: number): void {
    if (typeof value === 'string' || typeof value === 'number' || typeof value === 'boolean')
      this.#values.set(path.slice(1).toLowerCase(), String(value));
    else if (depth < 16)
      for (const [name, inner] of Object.entries(value ?? {})) this.#add(`${path}:${name}`, inner, depth + 1);
  }

  /** Null if it is unset, and undefined if that cannot be told. */
  get(path: string): string | null | undefined {
    if (this.problems.length > 0) return undefined;
    const value = this.#values.get(path.replace(/^:/, '').toLowerCase());
    return value?.includes('${') ? undefined : (value ?? (this.isWhole ? null : undefined));
  }
}
