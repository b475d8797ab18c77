import { defineMessages } from '../../model/message.ts';
import type { RecordSink, TableShape } from '../../model/records.ts';
import { Refusal } from '../../model/refusal.ts';
import type { Input } from '../inputs.ts';
import type { Watch } from '../read-source.ts';
import { addressIn, nameOf } from './address/index.ts';
import { RedisStore } from './redis/store.ts';
import { Route } from './route.ts';
import { readTables, withSettings } from './sql/read-tables.ts';
import { leaveStore, openStore, type LiveStore } from './store.ts';

const say = defineMessages('live-route', {
  inClear: {
    en: 'Between the SSH server and the store, the connection was not encrypted. Use TLS or tunnel to the store’s own host, or accept this by setting “tls” to off.',
    ja: 'SSH サーバから保存先までの区間は暗号化されていません。TLS を使うか、保存先のホストに直接 SSH 接続してください。平文でよい場合は「tls」を off にすると、この通知は表示されません。',
  },
});

/** `check` may throw to cancel, and is called even while the server is silent. */
async function withStore(
  route: Route,
  check: () => void,
  use: (store: LiveStore) => Promise<void>,
): Promise<void> {
  const timer = setInterval(() => {
    try {
      check();
    } catch (error) {
      route.close(error);
    }
  }, 100);
  try {
    const store = await openStore(route);
    await use(store);
    await leaveStore(store);
  } catch (error) {
    throw error instanceof Refusal ? error.inFile(nameOf(route.address)) : error;
  } finally {
    clearInterval(timer);
    route.close();
  }
}

export function readLive(input: Input, sink: RecordSink, watch: Watch): Promise<void> {
  let bytesRead = 0;
  const received = (bytes: number) => {
    bytesRead += bytes;
  };
  const route = new Route(addressIn(input.path));
  return withStore(
    route,
    () => {
      watch.progress(bytesRead);
    },
    (store) => {
      if (route.exposed) sink.notice(say.inClear());
      return store instanceof RedisStore ? store.read(sink, received) : readTables(store, sink, received);
    },
  );
}

/** Logs in and looks for the store, reading none of it. */
export const checkLive = (
  address: string,
  shapes: readonly TableShape[],
  check: () => void,
  isTyped = false,
): Promise<void> =>
  withStore(new Route(addressIn(address), isTyped), check, (store) =>
    store instanceof RedisStore
      ? store.check()
      : store.snapshot(withSettings(shapes), () => Promise.resolve()),
  );
