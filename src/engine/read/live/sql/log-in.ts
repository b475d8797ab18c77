import { isLoopback, type Endpoint } from '../address/index.ts';
import type { Route } from '../route.ts';
import { codeOf } from '../trouble.ts';
import type { SqlDriver, SqlSession } from './driver.ts';

/**
 * With `auto`, a server elsewhere is spoken to in clear only through SSH and if it has no TLS, never because
 * its certificate fails. On loopback nothing crosses a network, so TLS is used only if the server insists.
 */
export async function logIn(route: Route, driver: SqlDriver, endpoint: Endpoint): Promise<SqlSession> {
  const { tls } = route.address;
  const inClear = () => driver.logIn(route, endpoint, undefined);
  const secured = async () => driver.logIn(route, endpoint, await route.tlsOptions());
  if (tls !== 'auto') return tls === 'off' ? inClear() : secured();
  if (!isLoopback(endpoint)) {
    return secured().catch((error: unknown) => {
      if (codeOf(error) !== 'no-tls') throw error;
      route.doWithoutTls(endpoint);
      return inClear();
    });
  }
  return inClear().catch(async (first: unknown) => {
    if (codeOf(first) !== 'host-not-allowed') throw first;
    return secured().catch((second: unknown) => {
      throw codeOf(second) === 'no-tls' ? first : second;
    });
  });
}
