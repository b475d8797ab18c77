export interface Latest<Question, Value> {
  /** It stays until the next arrives. A null question forgets it. */
  readonly last: { question: Question; answer: Value } | undefined;
  /** Whether `last` still belongs to an earlier question. */
  readonly pending: boolean;
}

/** Asks again whenever the question changes, and drops an answer that comes after that. */
export function latest<Question extends object, Value>(
  asked: () => Question | null,
  answerTo: (question: Question) => Promise<Value>,
): Latest<Question, Value> {
  const question = $derived(asked());
  let last = $state.raw<Latest<Question, Value>['last']>();
  $effect(() => {
    const own = question;
    if (own === null) {
      last = undefined;
      return;
    }
    let wanted = true;
    void answerTo(own).then((answer) => {
      if (wanted) last = { question: own, answer };
    });
    return () => {
      wanted = false;
    };
  });
  return {
    get last() {
      return last;
    },
    get pending() {
      return question !== null && last?.question !== question;
    },
  };
}
