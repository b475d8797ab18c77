import type { Answer, Audience, CallName, Request, Result } from '../../engine/api/protocol.ts';
import type { Bridge } from '../bridge/bridge.ts';
import { connect } from '../bridge/index.ts';
import { language } from './preferences.ts';

export const host = $state({ lost: false });

/** Never settles: once the host is gone, the window says so and whatever was waiting stays as it is. */
function giveUp(): Promise<never> {
  host.lost = true;
  return new Promise(() => undefined);
}

let connected: Bridge | undefined;

const connecting = connect().then((bridge) => {
  bridge.onLost(() => void giveUp());
  return (connected = bridge);
});

/** Once connected, `use` runs at once, as it must during a drop event. */
export function withBridge<Value>(use: (bridge: Bridge) => Value | Promise<Value>): Promise<Value> {
  return (connected ? Promise.resolve(use(connected)) : connecting.then(use)).catch(giveUp);
}

/** Reads the language at once, so an effect that asks will ask again when the language changes. */
export function ask<Name extends CallName>(
  name: Name,
  request: Request<Name>,
  audience: Audience = 'window',
): Promise<Answer<Result<Name>>> {
  const reader = { language: language(), audience, form: 'rich' } as const;
  return withBridge((bridge) => bridge.call(name, request, reader));
}
