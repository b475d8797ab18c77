import { wallIso } from '../../../../src/engine/model/wall-time.ts';
import { lossesIn } from '../../../../src/engine/pleasanter/investigation/incidents.ts';

export const wall = (text) => Date.parse(`${text}Z`);
const tableThatSavesNoViews = 'items/11';

/** Leaves out the table that saves no views, the administrator and the person whose address is not logged. */
export const isScored = (observed, { user, userId, page, symptom }) =>
  userId !== 1 &&
  user !== (observed.unlogged ?? '') &&
  !(page === tableThatSavesNoViews && (symptom ?? 'filter-lost') === 'filter-lost');

/** The ledger's losses, in the shape of `observed.incidents`. */
export function lossesOf(ledger, observed) {
  const { directory } = ledger.plan.study;
  const ids = new Map(observed.logins.map(({ user, userId }) => [user, userId]));
  return lossesIn(ledger).map((loss) => {
    const user =
      directory.user(loss.userId)?.login ??
      observed.logins.find(({ userId }) => userId === loss.userId)?.user;
    return { ...loss, user, userId: ids.get(user) ?? loss.userId, at: wallIso(loss.time) };
  });
}

const isSame = (real, found) =>
  real.symptom === found.symptom &&
  (real.userId === found.userId || real.symptom === 'api-value-missing') &&
  Math.abs(wall(real.time) - found.time) <= 30_000 &&
  (!real.page?.startsWith('items/') || real.page === found.page);

/** Pairs real and found losses. A lapsed login in a browser that was closed anyway counts neither way. */
export function score(observed, losses, wanted = () => true) {
  const real = observed.incidents.filter((each) => isScored(observed, each) && wanted(each));
  const moot = observed.logins.filter(
    ({ why, earlierLoginHadLapsed }) => why !== 'forced' && earlierLoginHadLapsed,
  );
  const found = losses.filter(
    (loss) =>
      isScored(observed, loss) &&
      wanted({ ...loss, time: loss.at }) &&
      !moot.some((login) => isSame({ ...login, symptom: 'logged-out' }, loss)),
  );
  const spare = new Set(found);
  const pairs = real.map((each) => {
    const match = [...spare].find((loss) => isSame(each, loss));
    spare.delete(match);
    return { real: each, match };
  });
  const hits = pairs.filter(({ match }) => match);
  const sure = hits.filter(({ match }) => match.certain);
  const wrong = hits.filter(
    ({ real: { causes }, match }) => causes.length > 0 && !causes.includes(match.cause),
  );
  return {
    finds: hits.length / real.length,
    certainOf: sure.length / real.length,
    certainAreReal: sure.length / found.filter(({ certain }) => certain).length,
    rightCause: 1 - wrong.length / hits.length,
    reported: found.length / real.length,
    missed: pairs.filter(({ match }) => !match).map((pair) => pair.real),
    invented: [...spare],
    wrong,
  };
}
