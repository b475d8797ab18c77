import { lineFinder } from '../lines.ts';
import type { Place } from '../stated.ts';

export interface SiteFile {
  path: string;
  text: string;
}

export const deploymentFile =
  /(?:^|\/)(?:(?:[\w.-]*\.)?Dockerfile(?:\.[\w-]+)?|[^/]*\.(?:ya?ml|conf)|haproxy\.cfg)$/i;
/** What a developer's machine or a build runs says nothing of the deployed site. */
const notDeployed =
  /[.-](?:override|dev|development|debug|local|test)(?:\.|$)|(?:^|\/)\.(?:github|gitlab|devcontainer)/i;

const severalNodes = [
  /\b(?:replicas|minReplicas|replicaCount|scale): *["']?(?:[2-9]|[1-9]\d)/,
  /\bupstream\b[^{}]{0,200}\{[^{}]{0,2000}?\bserver\s[^{}]{0,2000}?\bserver\s(?![^;]{0,200}\b(?:backup|down)\b)/,
  /^[ \t]+server +\S+ +\S+:\d+.*\n[ \t]+server +\S+ +\S+:\d+(?!.*backup)/m,
];
const affinity =
  /\bip_hash\b|\bhash +\$|\bsticky\b|sessionAffinity: *ClientIP|affinity: *["']?cookie|balance +source|cookie +\w+ +insert/i;
const variables = [
  /\b(\w+__\w+|(?:ASPNETCORE|DOTNET)_ENVIRONMENT)["']?(?:=|: +| +(?!value))["']?([^\s"']+)/g,
  /\bname(?:: *|=")["']?(\w+__\w+|(?:ASPNETCORE|DOTNET)_ENVIRONMENT)["']?\s+value(?:: *|=")["']?([^\s"']+)/g,
];
const mount = /(?:^[ \t]*- *["']?[^\s"']+:|\b(?:target|mountPath): *["']?)(\/[^\s:"']*)/gm;

/** What the Dockerfile, compose and Kubernetes files, proxy configuration and web.config say of how the site runs. */
export class Deployment {
  readonly #files: SiteFile[];

  constructor(files: SiteFile[]) {
    this.#files = files
      .filter(
        ({ path }) =>
          (deploymentFile.test(path) || /(?:^|\/)web\.config$/i.test(path)) && !notDeployed.test(path),
      )
      .map(({ path, text }) => ({ path, text: text.replace(/(?<=^|\s)#.*/g, '') }));
  }

  #find(pattern: RegExp): Place | undefined {
    const file = this.#files.find(({ text }) => pattern.test(text));
    return file && { file: file.path, line: lineFinder(file.text)(file.text.search(pattern)) };
  }

  #all(pattern: RegExp): RegExpExecArray[] {
    return this.#files.flatMap(({ text }) => [...text.matchAll(pattern)]);
  }

  get container(): Place | undefined {
    return this.#find(/^FROM +\S+|^ +(?:image|build):/im);
  }

  get severalNodes(): Place | undefined {
    return severalNodes.flatMap((pattern) => this.#find(pattern) ?? [])[0];
  }

  get hasAffinity(): boolean {
    return this.#find(affinity) !== undefined;
  }

  /** Undefined if no file says how the container is run. */
  get mounts(): string[] | undefined {
    return this.#find(/^services:|^ *containers:/m) && this.#all(mount).map(([, folder = '']) => folder);
  }

  /** By the name of the setting that each overrides. */
  get variables(): [name: string, value: string][] {
    return variables
      .flatMap((pattern) => this.#all(pattern))
      .map(([, name = '', value = '']) => [name.replaceAll('__', ':'), value]);
  }
}
