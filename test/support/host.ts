import { startEngine } from '../../src/engine/api/client.ts';
import { startBrowserHost } from '../../src/main/browser/host.ts';
import { beginOpening } from '../../src/main/launch.ts';
import { engineFolders } from '../../src/main/locations.ts';

/** What `serve` starts, but in this process, whose engine is warm. The caller must `stop` it. */
export async function startHost(inputs = []) {
  const engine = startEngine(engineFolders(), { progress: (progress) => host.progress(progress) });
  const host = await startBrowserHost(engine, 0);
  beginOpening(host.call, { request: { inputs, settings: {} }, language: 'en' });
  return {
    url: host.url,
    stop() {
      host.close();
      return engine.stop();
    },
  };
}
