import { common } from '../../resources/texts/common.ts';
import { aspnet } from './aspnet/index.ts';
import type { CaseApplication } from './case/application.ts';
import type { Replica } from './case/replica.ts';
import type { Study } from './model/application.ts';
import { defineRefusal } from './model/refusal.ts';
import type { Settings } from './model/setting.ts';
import { plain } from './model/tagged.ts';
import { pleasanter } from './pleasanter/index.ts';

/** The systems whose sessions the engine analyses. Nothing else outside their own folders names one. */
export const applications: CaseApplication[] = [pleasanter, aspnet];

/** The one whose symptoms and simulator are shown while no case is open. */
export const defaultApplication: CaseApplication = pleasanter;

const unknownApplication = defineRefusal('unknown-application', {
  cause: {
    en: 'The case is of a system that this release does not know.',
    ja: 'このケースは、このリリースが対応していないシステムのものです。',
  },
  wayOut: common.updateProduct,
});

const notOffered = defineRefusal('not-for-application', {
  cause: {
    en: 'This does not apply to the sessions of {name}.',
    ja: 'この機能は {name} のセッションには使えません。',
  },
  wayOut: { en: 'Open a case of another system.', ja: '別のシステムのケースを開いてください。' },
});

export function applicationNamed(id: string): CaseApplication {
  const found = applications.find((each) => each.id === id);
  if (!found) throw unknownApplication();
  return found;
}

export const applicationOf = (replica: Replica): CaseApplication =>
  applicationNamed(replica.about('application'));

export const studyOf = (replica: Replica, settings: Settings): Study =>
  applicationOf(replica).study(replica, settings);

type Part = keyof CaseApplication;

/** A part that not every application has. */
export function offered<Name extends Part>(
  application: CaseApplication,
  name: Name,
): NonNullable<CaseApplication[Name]> {
  return application[name] ?? refuseFor(application);
}

export function refuseFor({ name }: CaseApplication): never {
  throw notOffered({ name: plain(name) });
}

/** For work that needs no case: the application that can do it. */
export const whichOffers = (name: Part): CaseApplication =>
  applications.find((each) => name in each) ?? defaultApplication;
