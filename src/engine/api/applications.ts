import { applications } from '../api.ts';
import type { CaseApplication } from '../case/application.ts';
import type { Replica } from '../case/replica.ts';
import type { Study } from '../model/application.ts';
import { defineRefusal } from '../model/refusal.ts';
import type { Settings } from '../model/setting.ts';
import { plain } from '../model/tagged.ts';

const unknownApplication = defineRefusal('unknown-application', {
  cause: {
    en: 'The case is of a system that this release does not know.',
    ja: 'このケースは、このリリースが対応していないシステムのものです。',
  },
  wayOut: { en: 'Update Session Loupe.', ja: 'Session Loupe を更新してください。' },
});

const notOffered = defineRefusal('not-for-application', {
  cause: {
    en: 'This does not apply to the sessions of {name}.',
    ja: 'この機能は {name} のセッションには使えません。',
  },
  wayOut: { en: 'Open a case of another system.', ja: '別のシステムのケースを開いてください。' },
});

export function applicationOf(replica: Replica): CaseApplication {
  const found = applications.find(({ id }) => id === replica.about('application'));
  if (!found) throw unknownApplication();
  return found;
}

export const studyOf = (replica: Replica, settings: Settings): Study =>
  applicationOf(replica).study(replica, settings);

/** A part that not every application has. */
export function offered<Part>(part: Part | undefined, { name }: CaseApplication): Part {
  if (part === undefined) throw notOffered({ name: plain(name) });
  return part;
}
