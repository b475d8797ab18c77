import { defineMessages } from '../../model/message.ts';
import { defineRefusal, place, type Refusal } from '../../model/refusal.ts';
import { plain } from '../../model/tagged.ts';
import { loadCharset } from '../bytes/charset.ts';
import type { ByteWindow, Parser } from '../bytes/window.ts';
import type { Format, ReadContext } from '../format.ts';
import { RowSize } from '../row-size.ts';
import { errorIn, hashReply, isNumbered } from './cli-replies.ts';
import { Databases } from './hashes.ts';
import { peekLine } from './lines.ts';
import { wordsIn } from './quoted.ts';

const say = defineMessages('redisCli', {
  excerpt: {
    en: 'Output of redis-cli shows only the hashes that were asked for, so what it lacks is not judged. A dump.rdb shows all.',
    ja: 'redis-cli の出力には指定したハッシュしか含まれないため、含まれていないものについては判定しません。全体を調べるには dump.rdb を使用してください。',
  },
});

const noKey = defineRefusal('no-redis-key', {
  cause: {
    en: 'This is a reply from redis-cli, but nothing tells which hash it shows.',
    ja: 'redis-cli の応答ですが、どのハッシュの内容かが分かりません。',
  },
  wayOut: {
    en: 'Copy it with the line of its command, or write "> HGETALL KEY" above it.',
    ja: 'コマンドの行も含めてコピーするか、先頭に「> HGETALL キー名」の行を追加してください。',
  },
});

const unclearReply = defineRefusal('unclear-reply', {
  cause: {
    en: 'The reply to HGETALL cannot be split into fields and values for certain. That hash was left out.',
    ja: 'HGETALL の応答をフィールドと値に正しく分けられません。このハッシュは読み込んでいません。',
  },
  wayOut: {
    en: 'Copy the whole output of "redis-cli --no-raw HGETALL KEY", or ask for dump.rdb.',
    ja: '「redis-cli --no-raw HGETALL キー名」の出力全体をコピーするか、dump.rdb を依頼してください。',
  },
});

const errorReply = defineRefusal('redis-error-reply', {
  cause: {
    en: 'Redis answered HGETALL with the error {error}, so that hash is not in the output.',
    ja: 'HGETALL に Redis がエラー（{error}）を返しているため、そのハッシュの内容は出力に含まれていません。',
  },
  wayOut: {
    en: 'Run it again, logged in, and with -c for a cluster; or ask for dump.rdb.',
    ja: '認証したうえで（クラスタの場合は -c を付けて）再実行するか、dump.rdb を依頼してください。',
  },
});

/** redis-cli's own prompt, with its database. */
const PROMPT = /^(?:(?:redis |valkey )?\S{1,260}?(?::\d+|\.sock)|redis|valkey)?(?:\[(\d+)\])?> ?(.*)/s;
/** The program called from a shell, with or without the shell's prompt. */
const CALL = /^(?:[^"]{0,300}?[\s/\\>$#])?(?:redis|valkey)-cli(?:\.exe)?(?: (.*))?$/s;
/** A shell's prompt, at which nothing was typed. */
const IDLE_SHELL = /^(?:\[?\S+@[^"]*[$#]|(?:PS )?[A-Z]:\\[^"]*>|\$) ?$/;
const KNOWN = /^(HGETALL|P?TTL|P?EXPIRETIME|TIME)$/i;
const HEAD_LINES = 2000;

interface Typed {
  database: number;
  options: string[];
  command: string;
  key: Buffer | undefined;
}

/** `before` is the last command typed, whose options hold for the prompts that follow it. */
function typedIn(line: string, before?: Typed): Typed | undefined {
  const [call, prompt] = [CALL.exec(line), PROMPT.exec(line)];
  if (!call && !prompt && !IDLE_SHELL.test(line)) return undefined;
  const text = (call ? call[1] : prompt?.[2]) ?? '';
  const words = wordsIn(Buffer.from(text.replace(/(?<=^| )'([^'"]*)'(?= |$)/g, '"$1"'), 'latin1')) ?? [];
  const names = words.map(String);
  const at = call ? names.findIndex((name) => KNOWN.test(name)) : 0;
  const options = call ? names : (before?.options ?? []);
  const number = call ? /(?:^| )-n (\d+)/.exec(text)?.[1] : prompt?.[1];
  return {
    database: Number(number ?? 0),
    options,
    command: names[at]?.toUpperCase() ?? '',
    key: words[at + 1],
  };
}

const numbersIn = (lines: string[]) =>
  lines
    .flatMap((line) => /^(?:\(integer\) |\d\) "|\[?")?(-?\d+)(?:"|","\d+"\]?)?$/.exec(line.trim())?.[1] ?? [])
    .map(Number);

/** Gathers what a transcript tells. A later reply replaces an earlier one. */
class Transcript {
  readonly databases = new Databases();
  now: number | undefined;
  failure: Refusal | undefined;
  /** By key, until it is asked for again and answered. */
  readonly errors = new Map<string, Refusal>();
  readonly lifetimes: { database: number; key: Buffer; left?: number; at?: number }[] = [];

  take({ database, options, command, key }: Typed, reply: string[], line: number): void {
    const [number] = command === 'HGETALL' ? [] : numbersIn(reply);
    const unit = command.startsWith('P') ? 1 : 1000;
    if (command === 'TIME' && number !== undefined) this.now = number * 1000;
    if (!key) return;
    const error = command === 'HGETALL' && errorIn(reply);
    if (error) {
      this.errors.set(key.toString('latin1'), errorReply({ error: plain(error) }).at(place.line({ line })));
    } else if (command === 'HGETALL') {
      this.errors.delete(key.toString('latin1'));
      const [hashes, words] = [this.databases.of(database), hashReply(reply, options)];
      if (!words) this.failure ??= unclearReply().at(place.line({ line }));
      else hashes.delete(key);
      words?.forEach((word, at) => {
        if (at % 2 === 1) hashes.set(key, words[at - 1] ?? word, word);
      });
    } else if (number !== undefined && number >= 0 && KNOWN.test(command)) {
      this.lifetimes.push({ database, key, [command.endsWith('TTL') ? 'left' : 'at']: number * unit });
    }
  }
}

function* read(window: ByteWindow, { sink, encoding }: ReadContext): Parser<void> {
  const charset = encoding === undefined ? undefined : yield* loadCharset(encoding);
  const transcript = new Transcript();
  let [typed, typedAt]: [Typed | undefined, number] = [undefined, 0];
  let reply: string[] = [];
  const size = new RowSize();
  for (let line = 1; ; line++) {
    const { text, length } = yield* peekLine(window);
    window.at += length;
    const content = (charset?.toUtf8(text) ?? text).toString('latin1');
    const next: Typed | undefined = typedIn(content, typed);
    if (!next && length > 0) {
      if (!typed && isNumbered(content)) transcript.failure ??= noKey().at(place.line({ line }));
      if (typed) size.add(length);
      if (typed && !content.startsWith('Warning: Using a password')) reply.push(content);
      continue;
    }
    if (typed) transcript.take(typed, reply, typedAt);
    if (length === 0) break;
    [typed, typedAt, reply] = [next, line, []];
    size.clear();
  }

  const { databases, now, lifetimes, errors } = transcript;
  const failure = transcript.failure ?? errors.values().next().value;
  for (const { database, key, left = NaN, at = (now ?? NaN) + left } of lifetimes)
    if (!Number.isNaN(at)) databases.of(database).expire(key, at);
  sink.describe({ excerpt: true, ...(now !== undefined && { capturedAt: { clock: 'utc', time: now } }) });
  sink.notice(say.excerpt());
  databases.deliver(sink);
  if (failure) throw failure;
}

export const redisCliOutput: Format = {
  name: 'redis-cli',
  kind: 'text',
  signature: {
    test: (head) =>
      isNumbered(head) ||
      head
        .split(/\r?\n/, HEAD_LINES)
        .some((line) => /hgetall/i.test(line) && typedIn(line)?.command === 'HGETALL'),
  },
  read,
};
