import type { Language, Quantity } from '../model/message.ts';

const byteUnits = ['B', 'KB', 'MB', 'GB', 'TB'];

function wordBytes(amount: number): string {
  const power = Math.min(byteUnits.length - 1, Math.floor(Math.log2(Math.max(1, amount)) / 10));
  const scaled = amount / 1024 ** power;
  return `${scaled.toFixed(power > 0 && scaled < 100 ? 1 : 0)} ${byteUnits[power] ?? ''}`;
}

const timeUnits = [
  { seconds: 86_400, en: ' day', ja: '日' },
  { seconds: 3600, en: ' h', ja: '時間' },
  { seconds: 60, en: ' min', ja: '分' },
  { seconds: 1, en: ' s', ja: '秒' },
] as const;

/** The two largest units, without a sign: the sentence says which way it runs. */
function wordDuration(milliseconds: number, language: Language): string {
  let rest = Math.floor(Math.abs(milliseconds) / 1000);
  const first = timeUnits.findIndex((unit) => rest >= unit.seconds || unit.seconds === 1);
  const parts: string[] = [];
  for (const unit of timeUnits.slice(first, first + 2)) {
    const count = Math.floor(rest / unit.seconds);
    rest %= unit.seconds;
    const plural = language === 'en' && unit.en === ' day' && count !== 1 ? 's' : '';
    if (count > 0 || parts.length === 0) parts.push(`${String(count)}${unit[language]}${plural}`);
  }
  return parts.join(language === 'ja' ? '' : ' ');
}

export function wordQuantity({ tag, amount }: Quantity, language: Language): string {
  return tag === 'bytes' ? wordBytes(amount) : wordDuration(amount, language);
}
