import { untrack } from 'svelte';
import type { Audience, CallName, Disclosed, Problem, Request, Result } from '../../engine/api/protocol.ts';
import { currentCase } from './current-case.svelte.ts';
import { ask } from './host.svelte.ts';
import { latest } from './latest.svelte.ts';
import { replay } from './replay.svelte.ts';

export interface Query<Value> {
  readonly value: Value | undefined;
  readonly problem: Disclosed<Problem> | undefined;
  /** Whether what is in view still answers an earlier request. */
  readonly pending: boolean;
}

/**
 * Keeps an answer current for as long as the calling component lives. The last answer stays in view until
 * the next arrives; a null request forgets it.
 */
export function query<Name extends CallName>(
  name: Name,
  request: () => Request<Name> | null,
  audience?: Audience,
): Query<Result<Name>> {
  let tries = $state(0);
  const answers = latest(
    () => {
      const asked = request();
      return asked && { request: asked, revision: currentCase.revision, tries };
    },
    (question) => ask(name, question.request, audience),
  );
  const answer = $derived(answers.last?.answer);
  $effect(() => {
    if (replay.resumed === 0) return;
    untrack(() => {
      if (answer?.ok === false && answer.problem.code === 'replay-stopped') tries += 1;
    });
  });

  return {
    get value() {
      return answer?.ok ? answer.value : undefined;
    },
    get problem() {
      return answer?.ok === false ? answer.problem : undefined;
    },
    get pending() {
      return answers.pending;
    },
  };
}

/** An answer with its secrets masked, which is asked for without masks only while `revealing`. */
export function masked<Name extends CallName>(
  name: Name,
  request: () => Request<Name> | null,
  revealing: () => boolean,
): Query<Result<Name>> {
  const hidden = query(name, request);
  const revealed = query(name, () => (revealing() ? request() : null), 'revealed');
  return {
    get value() {
      return (revealing() ? revealed.value : undefined) ?? hidden.value;
    },
    get problem() {
      return hidden.problem ?? revealed.problem;
    },
    get pending() {
      return hidden.pending || revealed.pending;
    },
  };
}
