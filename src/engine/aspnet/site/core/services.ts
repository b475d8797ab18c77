import type { Place } from '../stated.ts';
import type { Deployment } from './deployment.ts';
import type { Evaluator } from './evaluate.ts';
import type { CoreSite } from './facts.ts';
import type { Step } from './trace.ts';

const foreignCalls = (steps: Step[]) => steps.filter(({ kind, isOwn }) => kind === 'call' && !isOwn);

const sharedCache =
  /^Add(?!(?:Distributed)?MemoryCache|\w*Output|Hybrid|Response|Lazy|Fusion|\w*Token)\w*(?:Cache\w*|Redis\w*|Memcached)$/;

/** The memory cache is added only if there is no other, and MVC adds it unasked. */
export function cacheOf(steps: Step[], fallback: Place): CoreSite['cache'] {
  const calls = foreignCalls(steps);
  const shared = calls.filter(({ name }) => sharedCache.test(name));
  const sure = shared.find(({ isSure }) => isSure);
  if (sure) return { ...sure.place, value: 'shared' };
  const [doubtful] = [
    ...shared,
    ...calls.filter(({ typeArguments }) => /IDistributedCache|ISessionStore/.test(typeArguments)),
  ];
  if (doubtful) return { ...doubtful.place, value: null };
  const memory = calls.find(({ name }) => name === 'AddDistributedMemoryCache');
  const isImplied = calls.some(({ name }) => /^Add(?:Mvc|RazorPages|ControllersWithViews)$/.test(name));
  return { ...(memory?.place ?? fallback), value: memory || isImplied ? 'memory' : null };
}

export function keysOf(
  steps: Step[],
  evaluator: Evaluator,
  deployment: Deployment,
  fallback: Place,
): CoreSite['keys'] {
  const { container, mounts } = deployment;
  const stated = steps.findLast(
    ({ name, isOwn }) =>
      !isOwn && /^(?:PersistKeysTo\w+|UseEphemeralDataProtectionProvider|XmlRepository)$/.test(name),
  );
  if (!stated) {
    const isMounted = mounts?.some((folder) =>
      /\/\.aspnet(?:\/DataProtection-Keys)?\/?$|^\/(?:root|home(?:\/\w+)?)\/?$/.test(folder),
    );
    return { ...fallback, value: isMounted ? 'kept' : container ? 'fleeting' : 'local' };
  }
  const { name, values, isSure, place } = stated;
  if (!isSure) return { ...place, value: null };
  if (name.startsWith('UseEphemeral')) return { ...place, value: 'fleeting' };
  if (name !== 'PersistKeysToFileSystem' || !container) return { ...place, value: 'kept' };
  const folder = values[0] && evaluator.value(values[0]);
  if (typeof folder !== 'string' || !folder.startsWith('/') || !mounts) return { ...place, value: null };
  const isMounted = mounts.some((mount) => `${folder}/`.startsWith(mount.replace(/\/?$/, '/')));
  return { ...place, value: isMounted ? 'kept' : 'fleeting' };
}
