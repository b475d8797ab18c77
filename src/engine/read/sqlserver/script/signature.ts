/** How a script begins, by the options that it was generated with. */
const openings = [
  String.raw`/\*{6} `,
  String.raw`USE\s*\[`,
  String.raw`SET\s+(?:ANSI_\w+|QUOTED_IDENTIFIER|IDENTITY_INSERT)\s`,
  String.raw`(?:INSERT(?:\s+INTO)?|(?:CREATE|ALTER|DROP)\s+(?:TABLE|DATABASE|SCHEMA|USER)(?:\s+IF EXISTS)?|DELETE\s+FROM)\s*\[`,
  String.raw`INSERT\s[^';]{1,4000}VALUES\s*\([^']{0,200}N'`,
  String.raw`IF\s+(?:NOT\s+)?EXISTS\s*\(SELECT \S+ FROM (?:sys|dbo)\.`,
];
/** What may come first, but does not show that the file is such a script. */
const preamble = String.raw`(?:[\s;]|--[^\n]*\n|/\*(?:[^*]|\*(?!/))*\*/|GO\b|SET \w+ ON\b|BEGIN TRAN\w*\b)*?`;

export const signature = new RegExp(`^${preamble}(?:${openings.join('|')})`, 'i');
