import { noEntries, redactedCase, remarks } from '../../../case/scripts/wording.ts';
import { isRedacted } from '../../../case/share/redacted.ts';
import type { Entry } from '../../../model/entry.ts';
import type { Severity } from '../../../model/finding.ts';
import type { Cure, Script, ScriptOrder, ScriptPart } from '../../../model/remedy.ts';
import { plain } from '../../../model/tagged.ts';
import { ending, endingOf } from '../../logins/ending.ts';
import { rules } from '../../rules/index.ts';
import type { SettingName } from '../../settings/values.ts';
import type { PleasanterStudy } from '../../study.ts';
import { redisScript } from './redis.ts';
import { sqlScript } from './sql.ts';
import { say, unconfirmed } from './wording.ts';

/** A database that folds case and trailing spaces takes each of these spellings for the licence's owner. */
const isLicence = ({ owner }: Entry): boolean => /^@TrialLicense *$/i.test(owner);

export function covers(study: PleasanterStudy, rule: string, severity: Severity): boolean {
  const cure = rules.find(({ id }) => id === rule)?.cure;
  for (const entry of cure?.entries(study, severity) ?? []) if (!isLicence(entry)) return true;
  return false;
}

const namesSecret = ({ names }: PleasanterStudy, { owner, key, page }: Entry): boolean =>
  [names.owner(owner), names.key(key), names.page(page)].some(({ tag }) => tag !== 'shown');

/** Only ids are kept, since a finding can have a million entries. */
function survey(
  study: PleasanterStudy,
  cure: Cure<PleasanterStudy>,
  severities: Severity[],
  between: () => void,
) {
  const ids = new Set<number>();
  let [first, secret, undated]: [Entry | undefined, boolean, boolean] = [undefined, false, false];
  let newest = -Infinity;
  for (const severity of severities) {
    for (const entry of cure.entries(study, severity)) {
      between();
      if (isLicence(entry)) continue;
      ids.add(entry.id);
      first ??= entry;
      secret ||= namesSecret(study, entry);
      undated ||= entry.updatedTime === null;
      newest = Math.max(newest, entry.updatedTime ?? newest);
    }
  }
  return { ids: [...ids], store: first?.store, secret, undated, newest };
}

/** What a script is for, and how its heading says so. */
function purposeOf({ names }: PleasanterStudy, { rule: id, whose }: ScriptOrder) {
  if (whose) {
    const user = whose.person === null ? ending.onePerson() : names.user(whose.person);
    return { cure: endingOf(whose), title: ending.title({ user }), does: ending.deletes };
  }
  const rule = rules.find((each) => each.id === id);
  if (!rule?.cure) throw noEntries();
  const title = remarks.title({ name: rule.name, rule: plain(id) });
  return { cure: rule.cure, title, does: rule.cure.expires ? say.expires : say.deletes };
}

export function script(study: PleasanterStudy, order: ScriptOrder, between: () => void): Script {
  const { replica, settings, clock } = study;
  const { cure, title, does } = purposeOf(study, order);
  for (const name of cure.confirmed ?? []) {
    const { origin, value } = settings[name as SettingName];
    if (origin === 'inferred' || origin === 'default') {
      throw unconfirmed({ name: plain(name), value: plain(String(value)) });
    }
  }
  const { ids, store, secret, undated, newest } = survey(study, cure, order.severities, between);
  if (!store) throw noEntries();

  // In a partial case the same condition would also catch rows that nobody has seen.
  const upTo = cure.byAge && replica.coverage('rdb') === 'whole' ? newest : null;
  const holdsSecrets = secret && upTo === null;
  const redacted = isRedacted(replica);
  if (redacted && (holdsSecrets || undated)) throw redactedCase();

  const { lookOnly } = order;
  const body =
    store === 'redis'
      ? redisScript(study, { ids, lookOnly, cure })
      : sqlScript(study, { ids, lookOnly, upTo, knowsValues: !redacted, cure });
  const facts = { count: ids.length, time: clock.stamp(clock.capturedAt[store]) };
  const heading = [
    title,
    lookOnly ? say.looksOnly(facts) : does(facts),
    ...(lookOnly ? [] : [cure.caution]),
    ...((cure.minimumAge ?? cure.inForce) ? [remarks.ownClock()] : []),
    ...(holdsSecrets ? [say.secrets()] : []),
  ];
  function* parts(): Generator<ScriptPart> {
    yield* heading;
    yield* body.parts;
  }
  return { ...body, store, entries: ids.length, holdsSecrets, parts: parts() };
}
