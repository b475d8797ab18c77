import { unrelated, type Phrasebook, type Saying } from '../../model/phrases.ts';
import { keyKinds } from '../catalog/index.ts';
import type { SymptomId } from '../symptoms.ts';
import { editingPhrases } from './editing.ts';
import { editingExamples } from './examples/editing.ts';
import { listExamples } from './examples/lists.ts';
import { loginExamples } from './examples/logins.ts';
import { serverExamples } from './examples/server.ts';
import { listPhrases } from './lists.ts';
import { loginPhrases } from './logins.ts';
import { serverPhrases } from './server.ts';

const symptoms: Record<SymptomId, Saying[]> = {
  ...listPhrases,
  ...loginPhrases,
  ...editingPhrases,
  ...serverPhrases,
};

const examples: Record<SymptomId, string> = {
  ...listExamples,
  ...loginExamples,
  ...editingExamples,
  ...serverExamples,
};

export const phrasebook: Phrasebook = {
  symptoms,
  examples: { ...examples, unrelated },
  keys: Object.fromEntries(keyKinds.map(({ id, phrases }) => [id, phrases])),
};
