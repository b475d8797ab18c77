export { cellText } from './cell-text.ts';
export { findInputs, type Input } from './inputs.ts';
export { readJsonDocument } from './json-document.ts';
export { readInput } from './read-input.ts';
export type { Source } from './source.ts';
