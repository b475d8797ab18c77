import type { Access } from '../feature.ts';
import type { LoginCalls } from './calls.ts';

export const loginAccess: Access<LoginCalls> = { logins: true };
