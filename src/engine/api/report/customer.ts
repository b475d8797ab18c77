import type { Judgement } from '../../model/finding.ts';
import { addresseeOf, type Letterhead } from '../../model/letterhead.ts';
import { plain } from '../../model/tagged.ts';
import type { OpenCase } from '../open-case.ts';

/** Undefined where nothing was given. */
export function coverOf({ addressee, author, company, ticket, date }: Letterhead = {}) {
  const given = Object.entries({ addressee, author, company, ticket, date }).flatMap(([name, typed]) => {
    const text = typed?.trim();
    return text ? [[name, name === 'addressee' ? addresseeOf(text) : plain(text)] as const] : [];
  });
  return given.length > 0 ? Object.fromEntries(given) : undefined;
}

/** What was found of the customer's installation, without the advice that is meant for the engineer. */
export function customersJudgement({ judgement, application }: OpenCase): Judgement {
  const isTheirs = ({ rule }: Judgement['passed'][number] | Judgement['findings'][number]) =>
    !application.rules.some(({ id, forEngineer }) => forEngineer && id === rule.text);
  return {
    ...judgement,
    findings: judgement.findings.filter(isTheirs),
    passed: judgement.passed.filter(isTheirs),
  };
}
