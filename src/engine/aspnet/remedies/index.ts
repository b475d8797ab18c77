import { noEntries, remarks } from '../../case/scripts/wording.ts';
import type { Remedies, ScriptPart } from '../../model/remedy.ts';
import { plain } from '../../model/tagged.ts';
import { rules } from '../rules/index.ts';
import type { AspNetStudy } from '../study.ts';
import { deleteExpired } from './expired-rows.ts';
import { exportForm } from './export-form.ts';
import { exportGuide } from './export-guide.ts';
import { releaseLocks } from './locks.ts';
import { grantRole } from './role.ts';
import { say, type Writer } from './writer.ts';

const writers: Partial<Record<string, Writer>> = {
  'stale-session-lock': releaseLocks('stale'),
  'held-session-lock': releaseLocks('held'),
  'undeleted-session': deleteExpired,
  'privileged-login': grantRole,
};

export const remedies: Remedies<AspNetStudy> = {
  covers: (study, rule) => writers[rule]?.covers(study) ?? false,
  script(study, { rule: id, lookOnly }) {
    const [rule, writer] = [rules.find((each) => each.id === id), writers[id]];
    if (!rule?.cure || !writer?.covers(study)) throw noEntries();
    const { summary, parts: body, ...script } = writer.write(study, lookOnly);
    const heading = [
      remarks.title({ name: rule.name, rule: plain(id) }),
      ...(lookOnly ? [say.looksOnly()] : [summary, rule.cure.caution]),
      ...(script.holdsSecrets ? [say.secrets()] : []),
    ];
    function* parts(): Generator<ScriptPart> {
      yield* heading;
      yield* body;
    }
    return { ...script, parts: parts() };
  },
  exportForm,
  exportGuide,
};
