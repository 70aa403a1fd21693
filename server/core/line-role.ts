import { facingNamed } from './compass';
import { plainCharacters } from './lookalikes';
import { readNumeral } from './numeral';
import { takeDirection } from './robot/direction';
import { isRowWord } from './robot/items';
import { KEYWORDS, type Kind, Scanner } from './scanner';
import { textOf } from './text';

/** What a line is, judged on its own. A `numbered` one is some word and a number. */
export type Line =
  | { readonly role: 'header' | 'brokenHeader' | 'entry'; readonly kind: Kind }
  | { readonly role: 'mapRow' | 'numbered' | 'prose' };

const NEAR_MISS = /^(?:(rows?)|maps?|interactive[ _-]?map)\s*[:=(,]?\s*[+-]?\d/i;
const NEAR_MISS_LENGTH = 40;

/** Moves the scanner, so pass a fork. */
export function classify(scanner: Scanner): Line {
  const { keyword } = scanner;
  if (keyword === undefined) return classifyPlainLine(scanner);

  const kind = KEYWORDS.world.some((word) => word === keyword) ? 'world' : 'robot';
  const isWhole = takeEntry(scanner) && (scanner.startsLine || (kind === 'world' && !!scanner.keyword));
  if (keyword === 'MAP' || keyword === 'INTERACTIVE_MAP') {
    return { role: isWhole ? 'header' : 'brokenHeader', kind };
  }
  if (!isWhole) return keyword === 'ROWS' ? { role: 'brokenHeader', kind } : { role: 'prose' };
  const isHeader = keyword === 'ROWS' && scanner.keyword === 'COLS' && takeEntry(scanner);
  return { role: isHeader ? 'header' : 'entry', kind };
}

function classifyPlainLine(scanner: Scanner): Line {
  const { text, start } = scanner;
  const nearMiss = NEAR_MISS.exec(plainCharacters(text.slice(start, start + NEAR_MISS_LENGTH)));
  if (nearMiss && !/[\r\n]/.test(nearMiss[0]))
    return { role: 'brokenHeader', kind: nearMiss[1] ? 'world' : 'robot' };
  if (isRowWord(scanner.word())) return { role: 'mapRow' };
  scanner.advance();
  return { role: scanner.isNumber && !scanner.startsLine ? 'numbered' : 'prose' };
}

/** Takes a keyword with its arguments, and says whether they are all well formed. */
export function takeEntry(scanner: Scanner): boolean {
  const { keyword, text } = scanner;
  const takePair = (acrossLines: boolean): boolean =>
    scanner.takePair(acrossLines).every(({ value }) => !Number.isNaN(value));

  scanner.advance();
  switch (keyword) {
    case 'PICKUP':
    case 'QUIT':
      return true;
    case 'ROWS':
    case 'COLS':
      return !Number.isNaN(scanner.takeField(true).value);
    case 'MOVE':
    case 'ROTATE':
      return readNumeral(textOf(text, scanner.takeField(false))) !== undefined;
    case 'ROBOT':
      return takePair(false) && facingNamed(textOf(text, takeDirection(scanner))) !== undefined;
    default:
      return takePair(keyword !== 'MAP' && keyword !== 'INTERACTIVE_MAP');
  }
}

/** Whether a text is a well-formed line and nothing else. A world's line may hold many entries. */
export function isWellFormed(text: string, kind: Kind): boolean {
  const scanner = new Scanner(text, kind);
  do if (!scanner.keyword || !takeEntry(scanner)) return false;
  while (kind === 'world' && !scanner.atEnd);
  return scanner.atEnd;
}
