import { follow } from './follow.ts';
import { grantsFor } from './grants.ts';
import { connectionsIn } from './parameters.ts';

/** What connecting to a running Pleasanter needs to know of it. */
export const pleasanterConnections = {
  connectionsIn,
  grantsFor,
  follow,
  defaultDatabase: 'Implem.Pleasanter',
};
