const secretName =
  /passw(?:or)?d|\bpwd\b|secret|token|api_?key|credential|card_?(?:number|no)|\bcv[cv]\b|パスワード|暗証|カード番号/i;
const cardNumber = /"([2-6]\d{3}(?:[ -]?\d){9,15})"/g;
const webToken = /eyJ[\w-]{8,2000}\.eyJ/;
/** It looks back from the colon, since most quotation marks in a table or list begin no name. */
const namedText = /":(?=\\?"[^"])(?<="([^"\\]{1,100})\\?":)/g;

function passesLuhn(number: string): boolean {
  const digits = Array.from(number.replace(/\D/g, ''), Number).reverse();
  const sum = digits.reduce(
    (total, digit, index) => total + (index % 2 === 0 ? digit : ((digit * 2) % 10) + Number(digit > 4)),
    0,
  );
  return digits.length <= 16 && sum % 10 === 0;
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
    hasMatch(json, cardNumber, passesLuhn)
  );
}
