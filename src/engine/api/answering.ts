import { setTimeout } from 'node:timers/promises';
import type { MessagePort } from 'node:worker_threads';
import { createBirpc } from 'birpc';
import { disclose } from '../report/disclose.ts';
import type { Reader } from '../report/disclosed.ts';
import { createCalls } from './calls.ts';
import type { EngineSetup, EngineThread } from './client.ts';
import { currentComparison } from './compare/other-capture.ts';
import { CaseHolder } from './case-holder.ts';
import type { CallContext } from './feature.ts';
// Jobs run in other threads, but their messages are worded in this one, which so needs their texts.
import './jobs/index.ts';
import { KnownCases } from './known-cases.ts';
import { problemOf } from './problems.ts';
import type { Answer, Call, CallName, EngineEvents } from './protocol.ts';
import { JobRunner } from './job-runner.ts';

/** Answers the calls of the host at the other end of `port`. */
export function answerOn(port: MessagePort, setup: EngineSetup): void {
  const jobs = new JobRunner({
    progress(progress) {
      void host.progress(disclose(progress, { language: 'en', audience: 'outside', form: 'rich' }, ''));
    },
  });
  const holder = new CaseHolder(jobs, setup.scratch, setup.known ? new KnownCases(setup.known) : undefined);
  const aliasKey = () => holder.current?.aliasKey ?? '';

  /** The only way out of the engine: every result and every error is disclosed here. */
  async function call(
    name: CallName,
    request: unknown,
    reader: Reader,
  ): Promise<Answer<unknown, Reader['form']>> {
    const context: CallContext = {
      holder,
      jobs,
      scratch: setup.scratch,
      demoFolder: setup.demos,
      sendRows: (rows) => host.rows(disclose(rows, { ...reader, form: 'text' }, '')),
    };
    try {
      const answer = createCalls(context)[name] as (request: unknown) => unknown;
      return { ok: true, value: disclose(await answer(request), reader, aliasKey()) };
    } catch (error) {
      return { ok: false, problem: disclose(problemOf(error), reader, aliasKey()) };
    } finally {
      // Removes the other capture's file if this call has replaced the case.
      currentComparison(context);
    }
  }

  async function shutDown(): Promise<void> {
    await holder.close();
    // A job that waits on a silent pipe never ends by itself; the host then ends this thread, and the job with it.
    await Promise.race([jobs.finished(), setTimeout(3000)]);
  }

  const host = createBirpc<EngineEvents, EngineThread>(
    { call: call as Call, shutDown },
    {
      post: (data) => {
        port.postMessage(data);
      },
      on: (receive) => port.on('message', receive),
      timeout: -1,
      eventNames: ['progress'],
    },
  );
}
