import type { Connections } from '../../case/application.ts';
import { follow } from './follow.ts';
import { grantsFor } from './grants.ts';
import { connectionsIn } from './parameters.ts';

export const connections: Connections = {
  connectionsIn,
  grantsFor,
  follow,
  defaultDatabase: 'Implem.Pleasanter',
};
