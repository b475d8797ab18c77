import { application as usual, applications } from '../../api.ts';
import type { CaseApplication } from '../../case/application.ts';
import { defineMessages } from '../../model/message.ts';
import { isRecord, oneOf, refuse } from '../../model/script-reading.ts';
import type { Run, RunOptions } from '../../model/simulation.ts';
import { plain } from '../../model/tagged.ts';
import type { Desk } from '../desk.ts';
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
function applicationNamed(id: unknown, desk: Desk): CaseApplication {
  if (id === undefined) return desk.current?.application ?? usual;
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

export function runScript({ script, fromCase, settings, ...options }: ScriptRequest, desk: Desk): Run {
  const { application: id, ...own } = isRecord(script) ? script : {};
  const application = applicationNamed(id, desk);
  if (fromCase && desk.case.application !== application) {
    const names = { script: plain(application.name), held: plain(desk.case.application.name) };
    refuse(null, 'application', say.other(names), say.without());
  }
  return application.simulator.run(
    own,
    (fromCase ? desk.case : noCase(settings, application)).study,
    options,
  );
}
