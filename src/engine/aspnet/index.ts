import type { CaseApplication } from '../case/application.ts';
import { catalog } from './catalog/index.ts';
import { comparer } from './comparer.ts';
import { investigator } from './investigation/index.ts';
import { collect } from './load/collector.ts';
import { simulator } from './pipeline/index.ts';
import { phrasebook } from './phrases.ts';
import { remedies } from './remedies/index.ts';
import { rules } from './rules/index.ts';
import * as sql from './schema.ts';
import { settingsBook, type AspNetSettings } from './settings.ts';
import { sharing } from './sharing/index.ts';
import { AspNetStudy } from './study.ts';
import { terms } from './terms.ts';

export const aspnet: CaseApplication<AspNetStudy> = {
  id: 'aspnet',
  name: 'ASP.NET',
  terms,
  hasPeople: false,
  sql,
  collect,
  settings: settingsBook,
  catalog,
  keyKindOf: () => 'unknown',
  study: (replica, settings) => new AspNetStudy(replica, settings as AspNetSettings),
  rules,
  simulator,
  investigator,
  phrasebook,
  sharing,
  remedies,
  comparer,
};
