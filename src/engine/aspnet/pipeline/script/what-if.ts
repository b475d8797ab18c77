import { defineMessages } from '../../../model/message.ts';
import { isRecord, oneOf, refuse, type RawFields } from '../../../model/script-reading.ts';
import type { World } from '../world.ts';

const say = defineMessages('aspnet.what-if', {
  noPage: {
    en: 'No request of the script has that page.',
    ja: 'そのページへのリクエストは、スクリプトにありません。',
  },
  noObject: {
    en: 'No session of the script holds an object of that name.',
    ja: 'その名前のオブジェクトは、スクリプトのどのセッションにもありません。',
  },
});

/** The pages and items that a `whatIf` names, but its script does not have. */
export interface Unmatched {
  access: string[];
  flatten: string[];
}

const pagesIn = (steps: RawFields[]) =>
  new Set(steps.flatMap(({ page }) => (typeof page === 'string' ? page : [])));

/** `world` has been played. Any other fault of the `whatIf` is left to the run that makes its changes. */
export function unmatchedIn(whatIf: RawFields | undefined, steps: RawFields[], world: World): Unmatched {
  const { access, flatten } = whatIf ?? {};
  // An assignment counts even if it never ran, as when another change takes its page's access away.
  const assigned = steps.flatMap(({ set }) => Object.entries(isRecord(set) ? set : {}));
  const objects = new Set([
    ...world.objects.keys(),
    ...assigned.filter(([, value]) => isRecord(value)).map(([name]) => world.keyOf(name)),
  ]);
  const pages = pagesIn(steps);
  return {
    access: Object.keys(isRecord(access) ? access : {}).filter((page) => !pages.has(page)),
    flatten: (Array.isArray(flatten) ? flatten : []).filter(
      (name): name is string => typeof name === 'string' && !objects.has(world.keyOf(name)),
    ),
  };
}

/** A mistyped name would otherwise read as a change that saves nothing. */
export function refuseUnmatched({ access, flatten }: Unmatched, steps: RawFields[], world: World): void {
  const advice = (names: string[]) => (names.length > 0 ? oneOf(names.slice(0, 20)) : undefined);
  if (access.length > 0) refuse(null, 'whatIf.access', say.noPage(), advice([...pagesIn(steps)]));
  if (flatten.length > 0)
    refuse(
      null,
      'whatIf.flatten',
      say.noObject(),
      advice([...world.objects.values()].map(({ handle }) => handle)),
    );
}
