/** The files in which ASP.NET Core keeps its settings and its deployment, by their names in lower case. */
export const settingsFiles = [
  'appsettings*.json',
  'dockerfile',
  'dockerfile.*',
  '*.dockerfile',
  '*compose*.yml',
  '*compose*.yaml',
  'nginx*.conf',
  'haproxy.cfg',
];

const name = String.raw`[\w.:-]*(?:password|passwd|pwd|pass|secret|token|key|credentials?)(?<!proxy_pass)`;
const quoted = String.raw`(?:[^"\\\r\n]|\\.)+`;

/**
 * What stands before a secret, and the secret. .NET and Perl read them alike, without regard to case. They apply in
 * this order, so that a whole line is gone before a part of it could be taken for the end of its value.
 */
export const settingsSecrets: [before: string, secret: string][] = [
  [String.raw`"${name}"\s*:\s*"`, quoted],
  [String.raw`"${name}"\s*:\s*`, String.raw`\d+`],
  // A line of YAML or of a Dockerfile.
  [String.raw`^[ \t]*(?:-[ \t]+)?"${name}=`, quoted],
  [String.raw`^[ \t]*(?:-[ \t]+)?'${name}=`, String.raw`[^\r\n]+(?=')`],
  [String.raw`^(?<indent>[ \t]*)${name}:[ \t]+`, String.raw`[|>][^\r\n]*(?:\r?\n\k<indent>[ \t][^\r\n]*)+`],
  [String.raw`^[ \t]*(?:-[ \t]+)?${name}(?:=|:[ \t]+)`, String.raw`[^\r\n]+`],
  [String.raw`^[ \t]*(?:ENV|ARG)[ \t]+${name}[ \t]+`, String.raw`[^\r\n]+`],
  // An option of a connection string, or one variable of several.
  [
    String.raw`\b${name}[ \t]*=[ \t]*`,
    String.raw`(?:\\".*?\\"|"[^"\r\n]+"(?![^\s;])|'[^'\r\n]+'|(?:[^;"'\\\r\n]|'(?=\S)|\\\S)+)`,
  ],
  [
    String.raw`--(?:requirepass|masterauth|password)(?:[ \t]+|["'],[ \t]*|"?\s+-[ \t]+)["']?`,
    String.raw`[^\s"']+`,
  ],
  [String.raw`://[^\s/:@"]*:`, String.raw`[^\s/"]+(?=@)`],
];
