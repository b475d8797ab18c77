import { untrack } from 'svelte';
import type {
  Answer,
  Audience,
  CallName,
  Disclosed,
  Problem,
  Request,
  Result,
} from '../../engine/api/protocol.ts';
import { currentCase } from './current-case.svelte.ts';
import { ask } from './host.svelte.ts';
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
  let answer = $state.raw<Answer<Result<Name>>>();
  let tries = $state(0);
  const question = $derived({ request: request(), revision: currentCase.revision, tries });
  let answered = $state.raw<typeof question>();

  $effect(() => {
    if (question.request === null) {
      answer = undefined;
      return;
    }
    const asked = question;
    let wanted = true;
    void ask(name, question.request, audience).then((latest) => {
      if (wanted) [answer, answered] = [latest, asked];
    });
    return () => {
      wanted = false;
    };
  });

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
      return question.request !== null && answered !== question;
    },
  };
}
