// A lint rule for the layer table in eslint.config.js. It resolves each import, dynamic ones too, where
// no-restricted-imports would only match its spelling.
import { dirname, relative, resolve, sep } from 'node:path';

const sourceRoot = resolve(import.meta.dirname, '../src');
const inSource = (path) => relative(sourceRoot, path).replaceAll(sep, '/');
const within = (path, places = []) =>
  places.some((place) => (place.endsWith('/') ? path.startsWith(place) : path === place));

export const layerRule = (layers) => ({
  meta: { type: 'problem', schema: [], messages: { forbidden: '{{layer}} may not import {{target}}.' } },
  create(context) {
    const file = inSource(context.filename);
    const name = Object.keys(layers).find((place) => within(file, [place]));
    const layer = layers[name] ?? {};

    function allows(specifier, typesOnly) {
      if (!specifier.startsWith('.')) return !layer.notPackages?.test(specifier);
      const target = inSource(resolve(dirname(context.filename), specifier));
      if (target.startsWith('../')) return within(target, ['../resources/', '../package.json']);
      return (
        within(target, [name ?? file, ...(layer.code ?? [])]) || (typesOnly && within(target, layer.types))
      );
    }

    function check(node) {
      const specifier = node.source?.value;
      const typesOnly = node.type === 'TSImportType' || (node.importKind ?? node.exportKind) === 'type';
      if (typeof specifier !== 'string' || allows(specifier, typesOnly)) return;
      context.report({
        node,
        messageId: 'forbidden',
        data: { layer: `src/${name ?? file}`, target: specifier },
      });
    }

    return {
      'ImportDeclaration, ImportExpression, TSImportType, ExportNamedDeclaration, ExportAllDeclaration':
        check,
    };
  },
});
