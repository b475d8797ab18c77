import type { Access } from '../feature.ts';
import type { SheetCalls } from './calls.ts';

export const sheetAccess: Access<SheetCalls> = { sheet: true };
