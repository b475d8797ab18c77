import type { Access } from '../feature.ts';
import type { ItemCalls } from './calls.ts';

export const itemAccess: Access<ItemCalls> = {
  sessionPage: true,
  session: true,
  itemTree: true,
  itemBytes: true,
  itemTable: true,
};
