import { defineMessage, defineMessages, type Message, type Params, type Text } from './message.ts';
import { plain, type Plain } from './tagged.ts';

/** An error as data: it crosses threads and sockets, and is kept with a damaged source. */
export interface Problem {
  code: Plain;
  file?: Plain;
  place?: Message;
  cause: Message;
  wayOut: Message;
  /** The databases among which the user must choose. */
  choices?: Plain[];
}

export class Refusal extends Error {
  readonly problem: Problem;

  constructor(problem: Problem) {
    super(problem.code.text);
    this.problem = problem;
  }

  /** Names the file, unless code closer to the fault already has. */
  inFile(name: string): Refusal {
    return new Refusal({ file: plain(name), ...this.problem });
  }

  at(place: Message): Refusal {
    return new Refusal({ place, ...this.problem });
  }
}

/** `code` is stable: scripts may test for it. Both texts receive the same parameters. */
export function defineRefusal(
  code: string,
  texts: { cause: Text; wayOut: Text },
): (params?: Params) => Refusal {
  const cause = defineMessage(`refusal.${code}.cause`, texts.cause);
  const wayOut = defineMessage(`refusal.${code}.wayOut`, texts.wayOut);
  return (params) => new Refusal({ code: plain(code), cause: cause(params), wayOut: wayOut(params) });
}

export const place = defineMessages('place', {
  byte: { en: 'byte {offset, number}', ja: '{offset, number} バイト目' },
  line: { en: 'line {line, number}', ja: '{line, number} 行目' },
  row: { en: 'table {table}, row {row, number}', ja: 'テーブル {table} の {row, number} 行目' },
});
