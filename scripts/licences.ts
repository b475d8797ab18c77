// A build plugin that lists the packages in a bundle, each with its licence's text.
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import license, { type Dependency } from 'rollup-plugin-license';

const permissive = /^\(?(MIT|MIT-0|ISC|0BSD|BSD-[23]-Clause|Apache-2\.0|BlueOak-1\.0\.0|Unlicense)\)?$/;

/** The lister stops at the nearest package.json, and Azure's packages have one in dist/ that names no licence. */
function textOf({ name, licenseText }: Dependency) {
  const file = join('node_modules', name ?? '', 'LICENSE');
  return licenseText ?? (existsSync(file) ? readFileSync(file, 'utf8') : undefined);
}

const isPermissive = (dependency: Dependency) =>
  dependency.license ? permissive.test(dependency.license) : /MIT License/.test(textOf(dependency) ?? '');

const entryOf = (dependency: Dependency) =>
  Object.assign(dependency, { license: dependency.license ?? 'MIT', licenseText: textOf(dependency) }).text();

export const licences = (part: string) =>
  license({
    sourcemap: false,
    thirdParty: {
      multipleVersions: true,
      allow: { test: isPermissive, failOnUnlicensed: true, failOnViolation: true },
      output: {
        file: `out/third-party-licenses/${part}.txt`,
        template: (dependencies) => dependencies.map(entryOf).join('\n\n---\n\n'),
      },
    },
  });
