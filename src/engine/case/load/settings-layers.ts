import { isAbsolute, relative, sep } from 'node:path';
import { Refusal } from '../../model/refusal.ts';
import type { Input } from '../../read/index.ts';
import { SettingsFiles } from './settings-files.ts';

/** Inputs that were added to an open case at one time. */
export interface Addition {
  paths: string[];
  /** Whether the settings files that the case had until then were taken out. */
  withoutParameters: boolean;
}

/** Inputs that hold settings and nothing else make no case, but they may amend one. */
export class SettingsAlone extends Refusal {
  readonly settings: SettingsFiles;

  constructor({ problem }: Refusal, settings: SettingsFiles) {
    super(problem);
    this.settings = settings;
  }
}

function holds(path: string, file: Input): boolean {
  const way = relative(path, file.path);
  return way.split(sep)[0] !== '..' && !isAbsolute(way);
}

/** Two sets of settings that are opened together are two captures, but one that is added later corrects the first. */
export class SettingsLayers {
  readonly #first: SettingsFiles;
  readonly #later: (Addition & { files: SettingsFiles })[];

  constructor(wanted: SettingsFiles['wanted'], additions: Addition[] = []) {
    this.#first = new SettingsFiles(wanted);
    this.#later = additions.map((addition) => ({ ...addition, files: new SettingsFiles(wanted) }));
  }

  /** As `SettingsFiles.take`. `archive` is the stored file that the inputs came out of. */
  async take(inputs: Input[], archive?: Input): Promise<Input[]> {
    const layerOf = (input: Input) =>
      this.#later.findLast(({ paths }) => paths.some((path) => holds(path, archive ?? input)))?.files ??
      this.#first;
    const others = new Set<Input>();
    for (const layer of new Set(inputs.map(layerOf)))
      for (const input of await layer.take(inputs.filter((each) => layerOf(each) === layer)))
        others.add(input);
    return inputs.filter((input) => others.has(input));
  }

  /** Call once everything is read. */
  inForce(): SettingsFiles {
    return this.#later.reduce((earlier, { files, withoutParameters }) => {
      if (withoutParameters) return files;
      return files.record ? files.layOver(earlier) : earlier;
    }, this.#first);
  }
}
