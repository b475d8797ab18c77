import { isIP } from 'node:net';

/** Under a country's domain, these are registries and not sites, as in co.jp. */
const registries = /^(?:co|ne|or|ac|ad|ed|go|gr|lg|com|net|org|edu|gov)\.[a-z]{2}$/;

/** Close to the registrable domain. Where it matters most, over https, the browser's own header is used instead. */
function siteOf(host: string): string {
  if (isIP(host)) return host;
  const labels = host.split('.');
  return labels.slice(registries.test(labels.slice(-2).join('.')) ? -3 : -2).join('.');
}

export const isSameSite = (a: string, b: string): boolean => siteOf(a) === siteOf(b);

export const isInDomain = (host: string, domain: string): boolean =>
  host === domain || host.endsWith(`.${domain}`);

/** Browsers treat these as secure without TLS. */
export const isSecure = ({ protocol, hostname }: URL): boolean =>
  protocol === 'https:' || isInDomain(hostname, 'localhost') || /^127\.[\d.]+$|^\[::1\]$/.test(hostname);
