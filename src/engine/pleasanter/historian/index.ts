import type { Historian } from '../../model/history.ts';
import { replaying } from '../history/index.ts';
import type { PleasanterStudy } from '../study.ts';

export const historian: Historian<PleasanterStudy> = {
  replaying,
};
