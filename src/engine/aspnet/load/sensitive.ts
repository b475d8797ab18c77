const secretName =
  /passw(?:or)?d|\bpwd\b|secret|token|api_?key|credential|card_?(?:number|no)|\bcv[cv]\b|パスワード|暗証|カード番号/i;
const cardNumber = /"([2-6]\d{3}(?:[ -]?\d){9,15})"/g;
const webToken = /eyJ[\w-]{8,2000}\.eyJ/;
const namedText = /"([^"\\]{1,100})\\?":\\?"[^"]/g;

function passesLuhn(number: string): boolean {
  const digits = Array.from(number.replace(/\D/g, ''), Number).reverse();
  const sum = digits.reduce(
    (total, digit, index) => total + (index % 2 === 0 ? digit : ((digit * 2) % 10) + Number(digit > 4)),
    0,
  );
  return digits.length <= 16 && sum % 10 === 0;
}

/** Whether an item, given as JSON, seems to hold a password, a token or a card number. */
export function looksSensitive(name: string, json: string): boolean {
  if (secretName.test(name) && /^(?:"[^"]|\{)/.test(json)) return true;
  if (webToken.test(json)) return true;
  for (const [, member = ''] of json.matchAll(namedText)) if (secretName.test(member)) return true;
  for (const [, number = ''] of json.matchAll(cardNumber)) if (passesLuhn(number)) return true;
  return false;
}
