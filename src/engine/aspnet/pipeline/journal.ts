import type { Message } from '../../model/message.ts';
import type { Command, Step } from '../../model/simulation.ts';
import type { Item } from './items.ts';
import type { Stored } from './store.ts';
import type { World } from './world.ts';

export type Tone = Step['tone'];

const ranks: Record<Tone, number> = { plain: 0, notable: 1, trouble: 2 };

export const isWorse = (tone: Tone, than: Tone): boolean => ranks[tone] > ranks[than];

/** A session at one moment. */
export interface Snapshot {
  session: Stored;
  items: Map<string, Item>;
}

export function snapshot({ clock }: World, session: Stored): Snapshot {
  clock.spend(session.items.size / 10);
  return { session: { ...session }, items: new Map(session.items) };
}

/** What one request, or one other step, did and why. */
export class Journal {
  readonly notes: { at: number; text: Message; command?: Command | undefined }[] = [];
  tone: Tone = 'plain';
  /** The first of the gravest notes; if none stands out, the last. */
  headline: Message | undefined;
  before: Snapshot[] = [];
  after: Snapshot[] = [];
  readonly world: World;

  constructor(world: World) {
    this.world = world;
  }

  tell(text: Message, tone: Tone = 'plain', command?: Command): void {
    this.notes.push({ at: this.world.clock.busy, text, command });
    if (this.tone === 'plain' || isWorse(tone, this.tone)) [this.headline, this.tone] = [text, tone];
  }
}
