import { createHmac, randomBytes } from 'node:crypto';
import { applicationOf } from '../../applications.ts';
import { sharedRecordings } from '../../case/recordings/index.ts';
import type { NotebookRow } from '../../case/notebook.ts';
import { writeWithin } from '../../case/share/fit.ts';
import { writeSharedCase } from '../../case/share/write.ts';
import type { Message } from '../../model/message.ts';
import type { Disguise } from '../../model/sharing.ts';
import { vetFreeTexts } from '../../report/free-text.ts';
import { redactedAliasKey, withhold } from '../../report/withhold.ts';
import { withReplica, type CaseOrder } from '../jobs/case-jobs.ts';
import { stage, type JobContext } from '../jobs/job.ts';
import { audienceOf, mattered, namesIn, sharedSource } from './sources.ts';

/** Says which days of history the new case holds. */
async function shareCase(
  order: CaseOrder & { to: string; withNames?: boolean; maxBytes: number; notebook: NotebookRow[] },
  job: JobContext,
): Promise<Message | null> {
  job.progress(stage('saving'));
  await withReplica(order.path, (replica) => {
    const [aliasKey, digestKey] = [replica.about('aliasKey'), randomBytes(32)];
    const disguise: Disguise = {
      text: (value) => withhold(value, audienceOf(order.withNames), aliasKey).text,
      digest: (text) => createHmac('sha256', digestKey).update(text).digest('hex').slice(0, 32),
    };
    const application = applicationOf(replica);
    const study = application.study(replica, order.settings);
    const vetName = namesIn({ application, study });
    const shared = {
      about: { application: application.id, aliasKey: redactedAliasKey() },
      sources: replica.sources.filter(mattered).map((source) => sharedSource(source, vetName, aliasKey)),
      recordings: sharedRecordings(replica, disguise),
      settings: [replica.settings('file'), order.settings],
      notebook: order.notebook,
    };
    return writeWithin(order.to, order.maxBytes, async (mostLogRows) => {
      const plan = application.sharing.plan(study, disguise, mostLogRows);
      await writeSharedCase(replica, order.to, application, { ...shared, plan }, () => {
        job.check();
      });
      return plan;
    });
  });
  return withReplica(order.to, (written) => {
    const application = applicationOf(written);
    return application.sharing.heldDays?.(application.study(written, order.settings)) ?? null;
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
