import { fold } from '../store/collation.ts';

/** The spellings of one word that some collation takes for the same, each numbered in order of first sight. */
interface Family {
  number: number;
  exact: string[];
  MySQL: string[];
  SQLServer: string[];
}

const accented = Array.from('rédáćtéd');
const wide = Array.from('ｒｅｄａｃｔｅｄ');
const [accentPlaces, widthPlaces] = [
  [1, 3, 4, 6],
  [0, 2, 5, 7],
];
const mostSpellings = 16;

function indexIn(list: string[], text: string): number {
  if (!list.includes(text)) list.push(text);
  return list.indexOf(text);
}

/** MySQL tells widths apart and SQL Server accents; neither tells case. So three numbers fit in one word. */
function spell(letterCase: number, width: number, accent: number): string {
  const hasBit = (number: number, bit: number) => bit >= 0 && ((number >> bit) & 1) === 1;
  return Array.from('redacted', (bare, place) => {
    let letter: string | undefined = bare;
    if (hasBit(width, widthPlaces.indexOf(place))) letter = wide[place];
    if (hasBit(accent, accentPlaces.indexOf(place))) letter = accented[place];
    return hasBit(letterCase, place) ? letter?.toUpperCase() : letter;
  }).join('');
}

/**
 * Stand-ins for the words that secret names are made of. They are numbered, so they tell nothing of a word but
 * its length and which other words a database would confuse it with.
 */
export class Words {
  readonly #families = new Map<string, Family>();

  standIn(word: string): string {
    if (word === '') return word;
    const loosest = fold('MySQL', fold('SQLServer', word));
    let family = this.#family(loosest);
    if (family.exact.length === mostSpellings && !family.exact.includes(word))
      family = this.#family(`\0${word}`);

    // An attachment's GUID is in its key and in its URL, not always in the same case.
    const guid = family.number.toString(16).padStart(31, '0');
    if (/^[\dA-F]{32}$/.test(word)) return `F${guid.toUpperCase()}`;
    if (/^[\da-f]{32}$/.test(word)) return `f${guid}`;

    const spelling = spell(
      indexIn(family.exact, word),
      indexIn(family.MySQL, fold('MySQL', word)),
      indexIn(family.SQLServer, fold('SQLServer', word)),
    );
    return `${spelling}${String(family.number)}`.padEnd(Array.from(loosest).length, 'x');
  }

  #family(name: string): Family {
    let family = this.#families.get(name);
    if (!family) {
      family = { number: this.#families.size + 1, exact: [], MySQL: [], SQLServer: [] };
      this.#families.set(name, family);
    }
    return family;
  }
}
