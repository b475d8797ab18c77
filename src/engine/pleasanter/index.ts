import type { CaseApplication } from '../case/application.ts';
import { withRecordings } from './browser/index.ts';
import { catalog, keyKindOf } from './catalog/index.ts';
import { connections } from './connections/index.ts';
import * as sql from './context/schema.ts';
import { upgrades } from './context/upgrades.ts';
import { unsoundTable } from './context/vet.ts';
import { historian } from './historian/index.ts';
import { collect } from './load/collector.ts';
import { logins } from './logins/index.ts';
import { phrasebook } from './phrases/index.ts';
import { logReplayer } from './replay/index.ts';
import { rules } from './rules/index.ts';
import { settingsBook } from './settings/book.ts';
import type { PleasanterSettings } from './settings/values.ts';
import { simulator } from './simulator/index.ts';
import { preflightChecker } from './preflight/index.ts';
import { investigator } from './investigation/index.ts';
import { terms } from './terms.ts';
import { timeline } from './timeline/index.ts';
import { rehearser } from './rehearsal/index.ts';
import { remedies } from './remedies/index.ts';
import { sharing } from './sharing/index.ts';
import { PleasanterStudy } from './study.ts';

export const pleasanter: Required<Omit<CaseApplication<PleasanterStudy>, 'comparer'>> = {
  id: 'pleasanter',
  name: 'Pleasanter',
  terms,
  hasPeople: true,
  sql,
  upgrades,
  unsoundTable,
  collect,
  settings: settingsBook,
  catalog,
  keyKindOf: (key) => keyKindOf(key).id,
  study: (replica, settings) => new PleasanterStudy(replica, settings as PleasanterSettings),
  rules,
  simulator,
  sharing,
  remedies,
  timeline,
  historian,
  investigator: withRecordings(investigator),
  logins,
  phrasebook,
  preflight: preflightChecker,
  rehearser,
  logReplayer,
  connections,
};
