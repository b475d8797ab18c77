import { common } from '../../../../../resources/texts/common.ts';
import { defineRefusal } from '../../../model/refusal.ts';
import { COMMA, OPEN, pastSpace } from '../../bytes/ascii.ts';
import type { ByteWindow, Parser } from '../../bytes/window.ts';
import type { RowFeed } from '../../sql/row-feed.ts';
import { Scanner } from './scanner.ts';
import { Tuple } from './tuple.ts';

const notLiteral = defineRefusal('not-a-sqlserver-literal', {
  cause: common.sqlExpression,
  wayOut: {
    en: 'Use the script as Generate Scripts of SSMS wrote it.',
    ja: 'SSMS の［スクリプトの生成］が出力したままのファイルを使用してください。',
  },
});

/** Moves past the list that opens here. */
export function* skipList(window: ByteWindow): Parser<void> {
  const met = yield* new Scanner(window).next();
  if (met !== ')') throw met ? window.damaged() : window.cut();
}

/** The next byte that is not white space. The last of that is left unread, since `GO` needs its line's start. */
function* nextByte(window: ByteWindow): Parser<number | undefined> {
  for (;;) {
    const at = pastSpace(window.bytes, window.at);
    if (at < window.bytes.length || window.ended) return window.bytes[at];
    yield* window.fill(window.left + 1);
  }
}

function* readRow(window: ByteWindow, feed: RowFeed): Parser<void> {
  let tuple = new Tuple(window.bytes, window.at);
  if (tuple.read(feed.wanted)) {
    window.at = tuple.at;
  } else {
    // Most often the row only runs past what is in memory: bring in all of it, and judge it again.
    window.hold();
    yield* skipList(window);
    tuple = new Tuple(window.takeHeld(), 0);
    if (!tuple.read(feed.wanted)) {
      feed.sink.reject(notLiteral().at(window.locate()));
      return;
    }
  }
  feed.deliverCells(tuple.cells);
}

/** Reads the rows that follow VALUES, or skips them if there is no feed. */
export function* readValues(window: ByteWindow, feed: RowFeed | undefined): Parser<void> {
  for (;;) {
    const first = yield* nextByte(window);
    window.at = pastSpace(window.bytes, window.at);
    if (first !== OPEN) throw first === undefined ? window.cut() : window.damaged();
    yield* feed ? readRow(window, feed) : skipList(window);
    if ((yield* nextByte(window)) !== COMMA) return;
    window.at = pastSpace(window.bytes, window.at) + 1;
  }
}
