import type { Place } from '../stated.ts';
import type { CoreSite } from './facts.ts';
import type { CodeFile } from './methods.ts';
import type { Step } from './trace.ts';

const sessionUse = /\.Session\b(?!\s*[;=])/;
const frameworkMiddleware =
  /^Use(?:Routing|StaticFiles|DefaultFiles|FileServer|Auth\w+|Https\w+|Hsts|ExceptionHandler|Developer\w+|StatusCode\w+|Cors|CookiePolicy|Endpoints|Mvc\w*|Forwarded\w+|Request\w+|Response\w+|Serilog\w*|NLog|Swagger\w*|Startup|Middleware|Antiforgery|PathBase|WebSockets|Kestrel|IIS\w*|Urls|ContentRoot|Sql\w+|Npgsql|MySql|Migrations\w+|RateLimiter|OutputCache|HttpLogging|)$/;

/** On a WebApplication, MapControllers and the like only name endpoints, which run after all middleware. */
export const endsPipeline = ({ kind, name, values, isSure }: Step): boolean =>
  kind === 'call' &&
  isSure &&
  (/^Use(?:Endpoints|Mvc|MvcWithDefaultRoute)$/.test(name) ||
    (name === 'Run' &&
      values.some(({ source, start, end }) =>
        /^\s*(?:async\s*)?(?:\w+|\([^()]+\))\s*=>/.test(source.code.slice(start, end)),
      )));

/** Whether it adds middleware of the site's own that uses the session without asking whether there is one. */
function usesSession({ name, typeArguments, values, isSure }: Step, files: CodeFile[]): boolean {
  if (!isSure || (name !== 'Use' && name !== 'UseMiddleware')) return false;
  const inline = values.map(({ source, start, end }) => source.code.slice(start, end));
  const named: string[] = (name === 'Use' ? '' : typeArguments + inline.join()).match(/\w+/g) ?? [];
  const classes = files.flatMap(({ source, classes: all }) =>
    all.filter((each) => named.includes(each.name)).map(({ start, end }) => source.code.slice(start, end)),
  );
  return [...inline, ...classes].some(
    (code) => sessionUse.test(code) && !/ISessionFeature|\bcatch\b/.test(code),
  );
}

/** `fallback` is where the site starts. */
export function pipelineOf(steps: Step[], files: CodeFile[], fallback: Place): CoreSite['pipeline'] {
  const calls = steps.filter(({ kind }) => kind === 'call');
  const use = calls.find(({ name, isOwn }) => name === 'UseSession' && !isOwn);
  if (use) {
    const isLate = calls
      .slice(0, calls.indexOf(use))
      .some((step) => endsPipeline(step) || usesSession(step, files));
    return { ...use.place, value: use.isSure ? (isLate ? 'late' : 'sound') : null };
  }
  const add = calls.find(({ name }) => name === 'AddSession');
  const isUsed = files.some(({ source }) => /\.Session\??\.(?:[GS]et|TryGet)\w*\b/.test(source.code));
  // A library's own middleware may well include the session's.
  const isOpen = calls.some(
    ({ name, isOwn }) =>
      /^Use|^InitializeApplication/.test(name) && !isOwn && !frameworkMiddleware.test(name),
  );
  return { ...(add?.place ?? fallback), value: isOpen ? null : isUsed ? 'missing' : add ? null : 'unused' };
}
