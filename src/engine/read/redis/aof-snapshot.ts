import { defineMessages } from '../../model/message.ts';
import { Refusal } from '../../model/refusal.ts';
import type { LoggedCommand } from '../../model/simulation.ts';
import { plain } from '../../model/tagged.ts';
import type { ByteWindow, Parser } from '../bytes/window.ts';
import type { FolderContext, Format } from '../format.ts';
import { missingPart } from '../refusals.ts';
import { isAof } from './aof.ts';
import { applyCommand, commandName } from './commands.ts';
import { Databases } from './hashes.ts';
import { readLogSource } from './log.ts';
import { isManifest } from './manifest.ts';
import { hasAofMark } from './preamble.ts';
import { redisRdb } from './rdb.ts';

const say = defineMessages('aofSnapshot', {
  cutTail: {
    en: 'The last command is incomplete, as in a copy made while Redis was writing. It was left out, as Redis would leave it.',
    ja: '最後のコマンドが途中で切れています（Redis の書き込み中にコピーした場合に起こります）。Redis と同様に、このコマンドは反映していません。',
  },
  notApplied: {
    en: 'It holds {command}, which is not applied here, so a hash may differ from what Redis held. A dump.rdb is exact.',
    ja: '反映できないコマンド {command} が含まれるため、ハッシュの内容が実際と異なる可能性があります。正確に調べるには dump.rdb を使用してください。',
  },
});

/** Commands that can change a hash, and that a session store does not send. */
const unapplied =
  /^(HINCRBY(FLOAT)?|HP?EXPIRE(AT)?|HPERSIST|H[GS]ETEX|HGETDEL|RESTORE|COPY|MOVE|SWAPDB|EVAL(SHA)?)$/;
const overwriting = /^(SET|P?SETEX|GETSET)$/;
const partName = /^(.+)\.\d+\.(?:base|incr)\.(?:aof|rdb)/;

/** Runs the commands on hashes in memory, and hands over the state in which they end, or in which the damage begins. */
async function readState(first: ByteWindow, context: FolderContext): Promise<void> {
  const { sink, name } = context;
  const databases = new Databases();
  let time: number | null = null;

  function command(logged: LoggedCommand): void {
    const [word, key] = [commandName(logged.args), logged.args[1]];
    time = logged.time ?? time;
    if (word === 'FLUSHALL') databases.clear();
    else if (key && overwriting.test(word)) databases.of(logged.database).delete(key);
    else if (unapplied.test(word)) sink.notice(say.notApplied({ command: plain(word) }));
    else applyCommand(databases.of(logged.database), logged.database, logged);
  }

  async function run(window: ByteWindow, place?: 'part' | 'last') {
    const source = { name, size: null, stream: () => window.rest() };
    const end = await readLogSource(source, { command }, () => undefined, place).catch((error: unknown) => {
      throw error instanceof Refusal ? (window.failure ?? error) : error;
    });
    if (end.cut && !window.failure) sink.notice(say.cutTail());
    return end.parts;
  }

  async function runAll(): Promise<void> {
    const parts = await run(first);
    const whole = partName.exec(name)?.[1];
    if (whole !== undefined) throw missingPart({ part: plain(`${whole}.manifest`) });
    for (const [at, listed] of parts?.entries() ?? []) {
      const part = context.parts.find((each) => each.name === listed);
      if (!part) throw missingPart({ part: plain(listed) });
      await context.readPart(part, function* (window): Parser<void> {
        yield run(window, at + 1 === parts?.length ? 'last' : 'part');
      });
    }
  }

  function deliver(): void {
    if (time !== null) sink.describe({ capturedAt: { clock: 'utc', time } });
    databases.deliver(sink);
  }

  await runAll().catch((error: unknown) => {
    if (error instanceof Refusal) deliver();
    throw error;
  });
  deliver();
}

export const redisAof: Format<FolderContext> = {
  name: 'redis-aof',
  kind: 'binary',
  signature: {
    test: (head) => isAof(head) || isManifest(head) || (redisRdb.signature.test(head) && hasAofMark(head)),
  },
  *read(window, context) {
    yield readState(window, context);
  },
};
