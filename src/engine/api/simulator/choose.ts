import { applications, defaultApplication } from '../../applications.ts';
import type { CaseApplication } from '../../case/application.ts';
import { defineMessages } from '../../model/message.ts';
import { isRecord, oneOf, refuse } from '../../model/script-reading.ts';
import type { Run, RunOptions } from '../../model/simulation.ts';
import { plain } from '../../model/tagged.ts';
import type { CaseHolder } from '../case-holder.ts';
import { noCase } from './runs.ts';

const say = defineMessages('script-application', {
  unknown: { en: 'There is no such application.', ja: 'このアプリケーションには対応していません。' },
  other: {
    en: 'It is for {script}, but the case holds the sessions of {held}.',
    ja: '{script} 用のスクリプトですが、ケースには {held} のセッションが入っています。',
  },
  without: { en: 'Run it without that case.', ja: 'このケースを使わずに実行してください。' },
});

/** The application that is named, or else the open case's. */
function applicationFor(id: unknown, holder: CaseHolder): CaseApplication {
  if (id === undefined) return holder.current?.application ?? defaultApplication;
  return (
    applications.find((each) => each.id === id) ??
    refuse(null, 'application', say.unknown(), oneOf(applications.map((each) => each.id)))
  );
}

export interface ScriptRequest extends RunOptions {
  script: unknown;
  fromCase: boolean;
  settings?: Record<string, string>;
}

export function runScript(
  { script, fromCase, settings, ...options }: ScriptRequest,
  holder: CaseHolder,
): Run {
  const { application: id, ...own } = isRecord(script) ? script : {};
  const application = applicationFor(id, holder);
  if (fromCase && holder.case.application !== application) {
    const names = { script: plain(application.name), held: plain(holder.case.application.name) };
    refuse(null, 'application', say.other(names), say.without());
  }
  return application.simulator.run(
    own,
    (fromCase ? holder.case : noCase(settings, application)).study,
    options,
  );
}
