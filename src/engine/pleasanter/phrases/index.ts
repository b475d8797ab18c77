import type { Phrasebook, Saying } from '../../model/phrases.ts';
import { keyKinds } from '../catalog/index.ts';
import type { SymptomId } from '../symptoms.ts';
import { editingPhrases } from './editing.ts';
import { listPhrases } from './lists.ts';
import { loginPhrases } from './logins.ts';
import { serverPhrases } from './server.ts';

const symptoms: Record<SymptomId, Saying[]> = {
  ...listPhrases,
  ...loginPhrases,
  ...editingPhrases,
  ...serverPhrases,
};

export const phrasebook: Phrasebook = {
  symptoms,
  keys: Object.fromEntries(keyKinds.map(({ id, phrases }) => [id, phrases])),
};
