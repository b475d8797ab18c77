export { cellText } from './cell-text.ts';
export { digestOf } from './digest.ts';
export { findInputs, shownName, type Input } from './inputs.ts';
export { parseJsonDocument, readJsonDocument } from './json-document.ts';
export { readInput } from './read-input.ts';
export type { Source } from './source.ts';
export { applyCommand, commandName, integerIn, rolesOf, type Keyspace, type Role } from './redis/commands.ts';
export { findLog, readLog } from './redis/log.ts';
