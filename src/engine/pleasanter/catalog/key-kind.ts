import type { DefinedKey } from './define-key.ts';
import { definedKeys } from './keys/index.ts';
import { unknownKey } from './keys/unknown.ts';

export type KeyKindId = (typeof definedKeys)[number]['id'];
export type KeyKind = DefinedKey<KeyKindId>;

export const keyKinds: KeyKind[] = definedKeys;

const byName = new Map(
  keyKinds.flatMap((kind) => (typeof kind.name === 'string' ? [[kind.name, kind]] : [])),
);

export const keyKindOf = (key: string): KeyKind =>
  byName.get(key) ?? keyKinds.find(({ name }) => typeof name !== 'string' && name.test(key)) ?? unknownKey;
