import js from '@eslint/js';
import svelte from 'eslint-plugin-svelte';
import { defineConfig, globalIgnores } from 'eslint/config';
import globals from 'globals';
import typescript from 'typescript-eslint';
import { layerRule } from './scripts/layer-rule.js';

const engineLayer = (...places) => ({
  code: ['model/', ...places].map((place) => `engine/${place}`),
  notPackages: /^(electron|svelte)($|\/)/,
});
const protocol = 'engine/api/protocol.ts';
const channels = 'renderer/bridge/channels.ts';
const host = { code: ['main/', 'engine/api/client.ts', 'engine/api/access.ts', protocol], types: [channels] };

/** What each place under src/ may import besides itself: as `code`, or for its `types` alone. First match. */
const layers = {
  'engine/model/': { notPackages: /./ },
  'engine/read/': engineLayer(),
  'engine/case/': engineLayer('read/'),
  'engine/pleasanter/': engineLayer('read/', 'case/'),
  'engine/aspnet/': engineLayer('read/', 'case/'),
  'engine/report/': engineLayer('case/'),
  'engine/api/': engineLayer('read/', 'case/', 'report/', 'api.ts', 'applications.ts'),
  'engine/api.ts': engineLayer('api/'),
  'engine/applications.ts': engineLayer('case/', 'pleasanter/', 'aspnet/'),
  'main/desktop/': host,
  // The terminal is one more format of the report's outline.
  'main/cli/': {
    code: [
      ...host.code,
      'engine/model/groups.ts',
      ...['outline/', 'formats/terminal.ts'].map((place) => `engine/report/${place}`),
    ],
    notPackages: /^electron($|\/)/,
  },
  'main/': { ...host, notPackages: /^electron($|\/)/ },
  'preload/': { types: [protocol, 'renderer/bridge/'], notPackages: /^(?!electron$)/ },
  'renderer/': { types: [protocol], notPackages: /^(node:|electron($|\/))/ },
};

export default defineConfig(
  globalIgnores(['out/', 'dist/', 'test/samples/']),
  js.configs.recommended,
  {
    files: ['**/*.js', 'test/**/*.ts', 'bench/**/*.ts', 'resources/**/*.ts', '*.config.ts'],
    extends: [typescript.configs.recommended],
    languageOptions: { globals: globals.node },
  },
  {
    files: ['test/**/*.ts'],
    // Tests hand functions to the browser to run.
    languageOptions: { globals: globals.browser },
    rules: {
      'no-restricted-syntax': [
        'error',
        {
          selector:
            "ExpressionStatement > CallExpression[callee.object.name='fc'][callee.property.name='assert']",
          message: 'Await it, or the test passes before the property is checked.',
        },
      ],
    },
  },
  {
    files: ['src/**/*.ts', 'src/**/*.svelte'],
    extends: [typescript.configs.strictTypeChecked],
    plugins: { loupe: { rules: { layers: layerRule(layers) } } },
    linterOptions: { noInlineConfig: true },
    languageOptions: {
      parserOptions: {
        projectService: true,
        tsconfigRootDir: import.meta.dirname,
        extraFileExtensions: ['.svelte'],
      },
    },
    rules: { 'loupe/layers': 'error' },
  },
  {
    files: ['src/**/*.svelte', 'src/**/*.svelte.ts'],
    extends: [svelte.configs.recommended],
    languageOptions: { parserOptions: { parser: typescript.parser } },
    // The type checker knows every global, and the generics of a component.
    rules: { 'no-undef': 'off' },
  },
  {
    files: ['src/main/desktop/**'],
    ignores: ['src/main/desktop/ipc.ts'],
    rules: {
      'no-restricted-imports': [
        'error',
        {
          name: 'electron',
          importNames: ['ipcMain'],
          message: 'Use answerChannels, which checks the sender.',
        },
      ],
    },
  },
);
