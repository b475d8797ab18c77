import type { Replica } from '../../case/replica.ts';
import type { Names } from '../../model/application.ts';
import type { Store } from '../../model/entry.ts';
import type { Labelled } from '../../model/tagged.ts';
import type { Clock } from '../clock.ts';
import type { Directory } from '../context/directory.ts';

/** The part of a study that putting a value into words may ask. */
export interface DecodeContext {
  replica: Replica;
  backend: Store;
  clock: Clock;
  directory: Directory;
  names: Names & { login(login: string): Labelled };
}
