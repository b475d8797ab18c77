import { common } from '../../../../resources/texts/common.ts';
import { entries } from '../../../../resources/texts/entries.ts';
import { language } from '../../state/preferences.ts';
import { t } from '../../state/wording.ts';

const [minute, hour, day] = [60_000, 3_600_000, 86_400_000];
const units = [
  ['day', day],
  ['hour', hour],
  ['minute', minute],
] as const;

export interface AgeRange {
  minAge?: number;
  maxAge?: number;
}

export const ageRanges: AgeRange[] = [
  { maxAge: hour },
  { maxAge: day },
  { maxAge: 7 * day },
  { minAge: day },
  { minAge: 7 * day },
  { minAge: 30 * day },
];

function wordAge(age: number): string {
  const [unit, length] = units.find(([, span]) => age >= span && age % span === 0) ?? ['minute', minute];
  return (age / length).toLocaleString(language(), { style: 'unit', unit, unitDisplay: 'long' });
}

export function wordAgeRange({ minAge = 0, maxAge }: AgeRange): string {
  if (maxAge === undefined) return t(common.orMore, { min: wordAge(minAge) });
  return t(minAge > 0 ? entries.ageBetween : entries.ageUnder, {
    min: wordAge(minAge),
    max: wordAge(maxAge),
  });
}
