import type { Replica } from '../case/replica.ts';
import type { Names } from '../model/application.ts';
import type { Store } from '../model/entry.ts';
import type { Plain } from '../model/tagged.ts';
import type { AspNetSettings } from './settings.ts';

/** The part of a study that reading sessions and their locks may ask. */
export interface SessionCapture {
  replica: Replica;
  settings: AspNetSettings;
  names: Names;
  capturedAt: Record<Store, number>;
  executionTimeout: number;
  isExpired(session: { expires: number | null; store: Store }): boolean;
  stamp(instant: number): Plain;
}
