import { isRecord } from '../../model/script-reading.ts';

export interface Line {
  /** The container that `docker compose logs` names before it. */
  node: string;
  text: string;
  /** Whether it begins a message, and does not carry one on. */
  isStart: boolean;
  time: number | null;
  isZoned: boolean;
}

const containerPrefix = /^([a-z][\w.-]{0,80}[-_]\d+) *\| /i;
/** The console's colours. */
const colours = new RegExp(`${String.fromCharCode(27)}\\[[\\d;]*m`, 'g');
const stamp =
  /^\W{0,2}(?:(\d{4})[-/](\d\d)[-/](\d\d)[T ])?(\d\d:\d\d:\d\d)(?:[.,](\d{1,3})\d*)? ?(Z|[+-]\d\d:\d\d)?/;
const consoleLevel = String.raw`(?:trce|dbug|info|warn|fail|crit): [\w.<>+\x60]+\[\d+\]`;
const consoleStart = new RegExp(`^(?:${consoleLevel}|<\\d>[\\w.]+\\[\\d+\\])`);

function timeOf(text: string): Pick<Line, 'time' | 'isZoned'> {
  const [, year = '1970', month = '01', day = '01', clock, fraction = '', zone] = stamp.exec(text) ?? [];
  const time = Date.parse(`${year}-${month}-${day}T${clock ?? ''}.${fraction.padEnd(3, '0')}${zone ?? 'Z'}`);
  return { time: Number.isNaN(time) ? null : time, isZoned: zone !== undefined && year !== '1970' };
}

function parsed(text: string): Record<string, unknown> | undefined {
  try {
    const value: unknown = JSON.parse(text);
    return isRecord(value) ? value : undefined;
  } catch {
    return undefined;
  }
}

/** The JSON console, Serilog's two JSON forms, and Docker's own file. Serilog may write only the template. */
function fromJson(fields: Record<string, unknown>): Omit<Line, 'node'> {
  const first = (...names: string[]) =>
    names.map((name) => fields[name]).find((value) => typeof value === 'string') ?? '';
  if (first('log') && first('stream')) return { ...lineOf(first('log').trimEnd()), ...timeOf(first('time')) };
  const values = isRecord(fields.Properties) ? fields.Properties : fields;
  const filled = first('@mt', 'MessageTemplate').replace(/\{[@$]?(\w+)[^{}]*\}/g, (_, name: string) =>
    typeof values[name] === 'string' ? values[name] : '',
  );
  const message = first('Message', 'message', '@m', 'RenderedMessage') || filled;
  return {
    text: `${message} ${first('Exception', 'exception', '@x')}`,
    isStart: true,
    ...timeOf(first('Timestamp', 'timestamp', '@t', '@timestamp', 'time')),
  };
}

export function lineOf(written: string): Line {
  const plain = written.replace(colours, '');
  const [prefix = '', node = ''] = containerPrefix.exec(plain) ?? [];
  const text = plain.slice(prefix.length);
  const fields = text.startsWith('{') ? parsed(text) : undefined;
  if (fields) return { node, ...fromJson(fields) };
  const when = timeOf(text);
  return { node, text, isStart: when.time !== null || consoleStart.test(text), ...when };
}

const ownFormats = new RegExp(
  [
    String.raw`^(?:[^,\t"]{0,60} )?${consoleLevel}`,
    String.raw`^<\d>[\w.]+\[\d+\] `,
    String.raw`^\[?[\d: .+TZ/-]{8,40}\[?(?:VRB|DBG|INF|WRN|ERR|FTL)\]`,
    String.raw`^\{.*"LogLevel":"\w+","Category":`,
    String.raw`^\{"@t":`,
    String.raw`^\{"Timestamp":.*"MessageTemplate":`,
  ].join('|'),
);
const frameworkWords =
  /Microsoft\.(?:AspNetCore|Hosting)\.|Now listening on|Session started; Key|session cookie/;
const anyLevel =
  /^(?=\[?(?:\d{4}[-/]|\d\d:))[\d: .,+TZ/[\]|-]{8,50}(?:TRACE|DEBUG|INFO|WARN|ERROR|FATAL)|^\{"log":"/;

/** A log in another layout, as NLog's or log4net's, counts only if the framework speaks in it. */
export function looksLikeLog(head: string): boolean {
  const lines = head
    .replace(colours, '')
    .split('\n', 60)
    .map((line) => line.slice(0, 1000).replace(containerPrefix, ''));
  // A table of logged errors has its heading first.
  if (/^(?:[^:,\t|]+[,\t|]){2}[^:]*$/.test(lines[0] ?? '')) return false;
  return lines.some((line) => ownFormats.test(line) || (anyLevel.test(line) && frameworkWords.test(head)));
}
