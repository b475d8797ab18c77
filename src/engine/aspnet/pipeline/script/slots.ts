import { bytes, defineMessages } from '../../../model/message.ts';
import type { Slot, SlotChange } from '../../../model/simulation.ts';
import { code, shown } from '../../../model/tagged.ts';
import { valueOf } from '../items.ts';
import type { Snapshot } from '../journal.ts';
import type { World } from '../world.ts';
import { modeNames } from './setup.ts';

const say = defineMessages('aspnet.slot', {
  onServer: { en: '{mode}, server {server}', ja: '{mode}（サーバ {server}）' },
  free: { en: 'Not locked; expires {time}', ja: 'ロックなし、期限 {time}' },
  locked: { en: 'Locked; expires {time}', ja: 'ロック中、期限 {time}' },
  item: { en: '{value} ({type}, {size})', ja: '{value}（{type}、{size}）' },
});

const slotLimit = 500;

/** `state` is what must be the same for the slot to count as unchanged. */
type Entry = [identity: string, { slot: Slot; state: unknown; expires?: number }];

function entriesOf({ config, study }: World, epoch: number, { session, items }: Snapshot): Entry[] {
  const { id, server, lock, expires } = session;
  const mode = modeNames[config.mode];
  const common = {
    store: config.mode.startsWith('Redis') ? 'redis' : 'rdb',
    place: server === null ? mode : say.onServer({ mode, server }),
    owner: id.label,
    page: shown(''),
    hash: null,
    field: null,
    readOnce: false,
    userArea: false,
    time: null,
  } as const;
  const home = `${String(server)} ${id.text}`;
  const summary = (lock ? say.locked : say.free)({ time: study.stamp(epoch + expires) });
  const own = {
    ...common,
    key: code('Session'),
    value: shown(`LockCookie ${String(session.lockCookie)}`),
    summary,
  };
  return [
    [home, { slot: own, state: lock, expires }],
    ...[...items].map(([key, item]): Entry => {
      const value = valueOf(item);
      const slot = {
        ...common,
        key: item.label,
        value,
        summary: say.item({ value, type: item.type, size: bytes(item.size) }),
      };
      return [`${home} ${key}`, { slot, state: item }];
    }),
  ];
}

/** Pairs a step's sessions and items before it with those after it. `epoch` is the run's start. */
export function slotChanges(
  world: World,
  epoch: number,
  before: Snapshot[],
  after: Snapshot[],
): { slots: SlotChange[]; omitted: number } {
  const index = (snapshots: Snapshot[]) =>
    new Map(snapshots.flatMap((each) => entriesOf(world, epoch, each)));
  const [earlier, later] = [index(before), index(after)];
  const slots = [...new Set([...earlier.keys(), ...later.keys()])].map((identity): SlotChange => {
    const [was, is] = [earlier.get(identity), later.get(identity)];
    const kept = was?.expires === is?.expires ? 'same' : 'renewed';
    const change = !was ? 'added' : !is ? 'removed' : was.state === is.state ? kept : 'changed';
    return { change, before: was?.slot ?? null, after: is?.slot ?? null };
  });
  if (slots.length > slotLimit)
    slots.sort((a, b) => Number(a.change === 'same') - Number(b.change === 'same'));
  return { slots: slots.slice(0, slotLimit), omitted: Math.max(0, slots.length - slotLimit) };
}
