import type { Entry } from '../../model/entry.ts';
import type { Evidence } from '../../model/finding.ts';
import { personal, plain } from '../../model/tagged.ts';
import { pathOf } from '../catalog/index.ts';
import { ofCall } from '../context/requests.ts';
import { ownerAt, type Visit } from '../history/records.ts';
import { about, item } from '../queries/evidence.ts';
import type { Inquiry } from './inquiry.ts';
import { say } from './step-texts.ts';

/** An error's text may quote a GUID or a stored value, so only the exception's type is kept, and that stays here. */
const exceptionIn = (error: string) =>
  personal('text', /^(?:[A-Z][a-z]+){0,8}Exception(?=:)/.exec(error)?.[0] ?? '…', { code: true });

export const storedEvidence = ({ study }: Inquiry, entries: Entry[]): Evidence[] =>
  entries.map((entry) => {
    const value = study.decode(entry, study.replica.value(entry.id)).summary;
    return item(say.entry({ ...about(study, entry), store: plain(entry.store), value }), entry);
  });

export const loggedEvidence = (inquiry: Inquiry, visits: (Visit | undefined)[]): Evidence[] =>
  [...new Set(visits)]
    .flatMap((visit) => visit ?? [])
    .sort((a, b) => a.time - b.time)
    .map(({ id, time, path, session }) => {
      const { names, replica } = inquiry.study;
      const params = {
        time: inquiry.stamp(time),
        path: pathOf(path),
        owner: names.owner(ownerAt(session, time)),
      };
      const [error = null] = replica.column<string | null>(
        `SELECT ${ofCall('error')} FROM requests WHERE id = ?`,
        id,
      );
      return item(
        error === null ? say.request(params) : say.failure({ ...params, error: exceptionIn(error) }),
      );
    });
