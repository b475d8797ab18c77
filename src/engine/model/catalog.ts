import type { Message } from './message.ts';
import type { Plain } from './tagged.ts';

export type Sensitivity = 'plain' | 'personal' | 'secret';

export interface Symptom {
  id: Plain;
  title: Message;
}

/** The catalog's page on one kind of key. */
export interface KeyArticle {
  /** A stable id, such as `link-view`. */
  kind: Plain;
  /** The key, or its form, such as `View_{Type}_{Direction}{SiteId}`. */
  pattern: Plain;
  title: Message;
  category: Message;
  purpose: Message;
  /** Who owns it, whether it belongs to a page, and its flags. */
  scope: Message;
  /** What writes, reads and removes it. */
  writer: Message | null;
  lifetime: { rdb: Message; redis: Message };
  /** False for an article on a setting or on a part of the store, which has no lifetime of its own. */
  holdsEntries?: boolean;
  /** Whether the feature fails under Redis. */
  brokenOnRedis: boolean;
  sensitivity: Sensitivity;
  /** The first release that has it. */
  since: Plain | null;
  /** What people notice when it is lost or stale. */
  trouble: Message;
  symptoms: Symptom[];
  /** What the application shows on screen when that happens. */
  screenMessages: Message[];
}

export interface OwnerArticle {
  kind: Plain;
  pattern: Plain;
  title: Message;
  purpose: Message;
  lifetime: { rdb: Message; redis: Message };
  /** Of the identifier itself. */
  sensitivity: Sensitivity;
}

export interface Catalog<More = unknown> {
  keys: (KeyArticle & More)[];
  owners: (OwnerArticle & More)[];
}

/** The articles of any number of applications, each with its application's name. */
export type Catalogs = Catalog<{ system: Plain }>;
