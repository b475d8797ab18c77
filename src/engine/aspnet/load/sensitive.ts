const secretName =
  /passw(?:or)?d|pwd|secret|token|api_?key|credential|card_?(?:number|no)|\bcv[cv]\b|パスワード|暗証|カード番号/i;
const digitRun = /"([2-6]\d{3}(?:[ -]?\d){10,12})"/g;
/** One number in ten passes the Luhn check, so timestamps and JAN codes are told apart by issuer and length. */
const issued = /^(?:(?:4\d|5[1-5]|2[2-7]|35|6\d)\d{14}|3[47]\d{13}|3[0689]\d{12})$/;
const textColumn = /\["([^"\\]{1,100})","System\.String"\]/g;
const webToken = /eyJ[\w-]{8,2000}\.eyJ/;
/** It looks back from the colon, since most quotation marks in a table or list begin no name. */
const namedText = /":(?=\\?"[^"])(?<="([^"\\]{1,100})\\?":)/g;

function isCardNumber(text: string): boolean {
  const number = text.replace(/\D/g, '');
  const digits = Array.from(number, Number).reverse();
  const sum = digits.reduce(
    (total, digit, index) => total + (index % 2 === 0 ? digit : ((digit * 2) % 10) + Number(digit > 4)),
    0,
  );
  return issued.test(number) && sum % 10 === 0;
}

/** `matchAll` would copy the pattern for every item, which costs more than the search. */
function hasMatch(text: string, pattern: RegExp, test: (captured: string) => boolean): boolean {
  pattern.lastIndex = 0;
  for (let match; (match = pattern.exec(text));) if (test(match[1] ?? '')) return true;
  return false;
}

/** Whether an item, given as JSON, seems to hold a password, a token or a card number. */
export function looksSensitive(name: string, json: string): boolean {
  // A number, a flag or null.
  if (!json.startsWith('"') && !json.startsWith('{')) return false;
  if (secretName.test(name) && /^(?:"[^"]|\{)/.test(json)) return true;
  return (
    webToken.test(json) ||
    hasMatch(json, namedText, (member) => secretName.test(member)) ||
    (json.includes('"$rows":[[') && hasMatch(json, textColumn, (column) => secretName.test(column))) ||
    hasMatch(json, digitRun, isCardNumber)
  );
}
