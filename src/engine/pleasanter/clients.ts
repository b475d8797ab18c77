import { personal, shown, type Labelled } from '../model/tagged.ts';
import { remembered } from './remembered.ts';

/** Names that say nothing about a person or an organisation. */
const products = [
  'ELB-HealthChecker',
  'Amazon-Route53-Health-Check',
  'GoogleHC',
  'kube-probe',
  'HealthCheck',
  'AlwaysOn',
  'Zabbix',
  'check_http',
  'UptimeRobot',
  'Pingdom',
  'Datadog',
  'Blackbox Exporter',
  'python-requests',
  'Python-urllib',
  'curl',
  'Wget',
  'Go-http-client',
  'PowerShell',
  'PostmanRuntime',
  'axios',
  'okhttp',
  'Apache-HttpClient',
  'WinHttp',
  'Google-Apps-Script',
  'azure-logic-apps',
];

const productOf = (agent: string): string | undefined => products.find((name) => agent.includes(name));

/** Every browser's User-Agent starts with `Mozilla/`, but so do those of some monitors. */
export const isProgram = (agent: string | null): boolean =>
  agent === null || !agent.startsWith('Mozilla/') || productOf(agent) !== undefined;

export function agentName(agent: string): Labelled {
  const product = productOf(agent);
  return product === undefined ? personal('text', agent) : shown(product);
}

/** A User-Agent without its versions. */
export const programOf = remembered((agent) => agent.replace(/\d+/g, ''));

const versions = new Intl.Collator('en', { numeric: true });

/** Orders the User-Agents of one program, oldest first. */
export const byVersion = (a: string, b: string): number => versions.compare(a, b);
