import type { Message } from '../../../model/message.ts';
import type { Command } from '../../../model/simulation.ts';
import { plain, type Labelled } from '../../../model/tagged.ts';
import type { Cost, Lane } from '../../../model/traffic.ts';
import type { Process } from '../clock.ts';
import { Journal, snapshot } from '../journal.ts';
import type { Request } from '../script/request-fields.ts';
import type { SessionId, Stored } from '../store.ts';
import type { Browser, World } from '../world.ts';

export type Status = 'ok' | 'error' | 'timed-out' | 'queue-full';

/** One request on its way through the module. */
export class Visit extends Journal {
  readonly step: number;
  readonly request: Request;
  readonly browser: Browser;
  readonly cost: Cost = { waitedMs: 0, roundTrips: 0, bytesRead: 0, bytesWritten: 0, bytesDeserialized: 0 };
  readonly spans: Lane['spans'] = [];
  readonly triesMs: number[] = [];
  readonly values: [Labelled, Labelled][] = [];
  readonly startMs: number;
  endMs = 0;
  id: SessionId | undefined;
  /** Whether the id travels in the address, and whether this request has just put it in a cookie. */
  inUrl = false;
  addsCookie = false;
  status: Status = 'ok';
  polls = 0;
  redirects = 0;
  holdsLock = false;
  isNew = false;
  dirty = false;
  saved = false;
  lost = false;
  sessionEnd = false;

  constructor(world: World, step: number, request: Request) {
    super(world);
    this.step = step;
    this.request = request;
    this.browser = world.browser(request.browser);
    this.startMs = world.clock.busy;
  }

  /** The session as the store has it now. */
  get stored(): Stored | undefined {
    return this.id && this.world.store.find(this.id, this.request.server);
  }

  /** Names the session within this request's process. */
  get place(): string {
    return `${String(this.request.server)} ${this.id?.text ?? ''}`;
  }

  look(when: 'before' | 'after'): void {
    const { stored } = this;
    this[when] = stored ? [snapshot(this.world, stored)] : [];
  }

  /** One of ASPState's stored procedures, which only SQLServer mode calls. */
  procedure(name: string): Command | undefined {
    if (this.world.config.mode !== 'SQLServer' || !this.id) return undefined;
    return { store: 'rdb', text: plain(`EXEC dbo.${name}`), args: [this.id.label] };
  }

  fail(status: Status, why: Message): void {
    this.status = status;
    this.tell(why, 'trouble');
  }

  lose(why: Message, command?: Command): void {
    this.lost = true;
    this.tell(why, 'trouble', command);
  }

  *spend(kind: Lane['spans'][number]['kind'], milliseconds: number): Process {
    if (milliseconds <= 0) return;
    const { clock } = this.world;
    const fromMs = clock.busy;
    yield clock.now + milliseconds;
    const last = this.spans.at(-1);
    if (last?.kind === kind) last.toMs = clock.busy;
    else this.spans.push({ kind, fromMs, toMs: clock.busy });
    if (kind === 'wait') this.cost.waitedMs += clock.busy - fromMs;
  }

  /** Pays for a call to the store, which has just taken effect. In the process, that is free. */
  *call({ read = 0, written = 0 } = {}, kind: 'store' | 'wait' = 'store'): Process {
    const { config, clock, lastCalls } = this.world;
    lastCalls.set(this.place, clock.now);
    if (config.live) return;
    this.cost.roundTrips++;
    this.cost.bytesRead += read;
    this.cost.bytesWritten += written;
    yield* this.spend(kind, config.roundTripMs + ((read + written) * 8) / (config.networkMbps * 1000));
  }

  /** Pays for BinaryFormatter. */
  format(bytes: number): Process {
    return this.spend('store', bytes / (this.world.config.formatterMBps * 1000));
  }
}
