import { createHmac, randomBytes } from 'node:crypto';
import { applicationOf } from '../../applications.ts';
import { sharedRecordings } from '../../case/recordings/index.ts';
import type { NotebookRow } from '../../case/notebook.ts';
import { writeSharedCase } from '../../case/share/write.ts';
import type { Message } from '../../model/message.ts';
import type { Disguise } from '../../model/sharing.ts';
import { vetFreeTexts } from '../../report/free-text.ts';
import { redactedAliasKey, withhold } from '../../report/withhold.ts';
import { withReplica, type CaseOrder } from '../jobs/case-jobs.ts';
import { stage, type JobContext } from '../jobs/job.ts';
import { audienceOf, mattered, namesIn, sharedSource } from './sources.ts';

function shareCase(
  order: CaseOrder & { to: string; withNames?: boolean; notebook: NotebookRow[] },
  job: JobContext,
): Promise<void> {
  job.progress(stage('saving'));
  return withReplica(order.path, (replica) => {
    const [aliasKey, digestKey] = [replica.about('aliasKey'), randomBytes(32)];
    const disguise: Disguise = {
      text: (value) => withhold(value, audienceOf(order.withNames), aliasKey).text,
      digest: (text) => createHmac('sha256', digestKey).update(text).digest('hex').slice(0, 32),
    };
    const application = applicationOf(replica);
    const study = application.study(replica, order.settings);
    const vetName = namesIn({ application, study });
    const shared = {
      plan: application.sharing.plan(study, disguise),
      about: { application: application.id, aliasKey: redactedAliasKey() },
      sources: replica.sources.filter(mattered).map((source) => sharedSource(source, vetName, aliasKey)),
      recordings: sharedRecordings(replica, disguise),
      settings: [replica.settings('file'), order.settings],
      notebook: order.notebook,
    };
    return writeSharedCase(replica, order.to, application, shared, () => {
      job.check();
    });
  });
}

function vetTexts(
  { path, settings, texts }: CaseOrder & { texts: string[] },
  job: JobContext,
): Promise<Message[]> {
  return withReplica(path, (replica) => {
    const application = applicationOf(replica);
    function* known() {
      for (const text of application.sharing.privateTexts(application.study(replica, settings))) {
        job.check();
        yield text;
      }
    }
    return vetFreeTexts(texts, known());
  });
}

export const reportJobs = { shareCase, vetTexts };
