import { createHash } from 'node:crypto';
import { defineRefusal, type Refusal } from '../../model/refusal.ts';
import { bytes } from '../../model/message.ts';
import type { ByteWindow } from '../bytes/window.ts';
import type { Format, ReadContext } from '../format.ts';
import { readLimits } from '../limits.ts';
import { recordTooLarge } from '../refusals.ts';
import { exchangeOf, type Exchange } from './exchange.ts';
import { factsOf } from './facts.ts';

const brokenHar = defineRefusal('broken-har', {
  cause: {
    en: 'The HAR file is cut or damaged after {count, plural, one {# request} other {# requests}}.',
    ja: 'HAR ファイルが、{count, number} 件のリクエストの後で切れているか、破損しています。',
  },
  wayOut: {
    en: 'Export it again from the browser’s network panel, and pass it on without editing it.',
    ja: 'ブラウザの開発者ツールの「ネットワーク」からエクスポートし直し、編集せずに送ってもらってください。',
  },
});

function secretOf(exchanges: Exchange[]): string {
  const hash = createHash('sha256');
  for (const { url, sent, set, server, title, size } of exchanges)
    hash.update(JSON.stringify([url, sent, set, server, title, size]));
  return hash.digest('hex');
}

async function readHar(window: ByteWindow, { sink }: ReadContext): Promise<void> {
  const { JSONParser, TokenType } = await import('@streamparser/json');
  const parser = new JSONParser({ paths: ['$.log.entries.*'], keepStack: false, stringBufferSize: 64 << 10 });
  const exchanges: Exchange[] = [];
  const state: { count: number; depth: number; since: number; fault?: Refusal } = {
    count: 0,
    depth: 0,
    since: 0,
  };
  parser.onToken = ({ token }) => {
    if (token === TokenType.LEFT_BRACE || token === TokenType.LEFT_BRACKET) state.depth++;
    if (token === TokenType.RIGHT_BRACE || token === TokenType.RIGHT_BRACKET) state.depth--;
    // The stack of a request's initiator nests once for each asynchronous call.
    if (state.depth > 10 * readLimits.jsonDepth) throw brokenHar({ count: state.count });
  };
  parser.onValue = ({ value }) => {
    const exchange = exchangeOf(value, ++state.count);
    state.since = window.offset;
    if (exchange && exchanges.push(exchange) > 2 * readLimits.recordedEvents)
      exchanges.splice(0, readLimits.recordedEvents);
  };
  parser.onError = () => {
    state.fault ??= brokenHar({ count: state.count });
  };
  for await (const chunk of window.rest()) {
    parser.write(chunk);
    if (window.offset - state.since > readLimits.row.bytes)
      state.fault ??= recordTooLarge({ limit: bytes(readLimits.row.bytes) });
    if (state.fault) break;
  }
  if (state.depth !== 0) state.fault ??= window.failure ?? brokenHar({ count: state.count });
  const isWhole = !state.fault && state.count <= 2 * readLimits.recordedEvents;
  if (exchanges.length > 0)
    sink.recording?.({ ...factsOf(exchanges), isWhole }, state.count, secretOf(exchanges));
  if (state.fault) throw state.fault;
}

export const harFile: Format = {
  name: 'har',
  kind: 'text',
  signature: /^\s*\{\s*"log"\s*:\s*\{\s*"(?:version|creator|browser|pages|entries|comment)"\s*:/,
  *read(window, context) {
    yield readHar(window, context);
  },
};
