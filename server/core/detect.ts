import { facingNamed } from './compass';
import { readNumeral } from './numeral';
import type { Problems } from './problem';
import { COMMAND_KEYWORDS, KEYWORDS, type Kind, Scanner } from './scanner';

/** Where the game starts in a file. Any words before that are a title. */
export interface Opening {
  readonly kind: Kind;
  readonly start: number;
  /** False where the header is missing or malformed, and the kind rests on weaker signs. */
  readonly hasHeader: boolean;
}

/** What a line is, judged on its own. A `numbered` one is some word and a number. */
type Line =
  | { readonly role: 'header' | 'brokenHeader' | 'entry'; readonly kind: Kind }
  | { readonly role: 'mapRow' | 'numbered' | 'prose' };

const NEAR_MISS = /^(?:(rows?)|maps?|interactive[ _-]?map)\s*[:=]?\s*[+-]?\d/i;
const NEAR_MISS_LENGTH = 40;

export function findOpening(text: string): Opening | undefined {
  const firstEntry: Partial<Record<Kind, number>> = {};
  let guess: Opening | undefined;
  let brokenHeader: Opening | undefined;
  // Lines that may be a misspelt header and the map under it.
  let lead: number | undefined;

  for (const scanner = new Scanner(text, 'either'); !scanner.atEnd; scanner.takeLine()) {
    const { start, keyword } = scanner;
    const line = classify(scanner.fork());
    switch (line.role) {
      case 'header':
        return { kind: line.kind, start: firstEntry[line.kind] ?? start, hasHeader: true };
      case 'brokenHeader':
        brokenHeader = { kind: line.kind, start, hasHeader: false };
        break;
      case 'entry': {
        firstEntry[line.kind] ??= start;
        const followsHeader = keyword === 'COLS' || keyword === 'ROBOT';
        const here = { kind: line.kind, start: followsHeader ? (lead ?? start) : start, hasHeader: false };
        guess ??= keyword === 'ROWS' ? here : (brokenHeader ?? here);
        break;
      }
      case 'mapRow':
        lead ??= start;
        break;
      default:
        lead = line.role === 'numbered' ? start : undefined;
    }
  }
  return guess ?? brokenHeader;
}

/** A scanner on the opening, past any title. */
export function scanFrom(text: string, { kind, start }: Opening, problems: Problems): Scanner {
  const scanner = new Scanner(text, kind, problems);
  const titleStart = scanner.start;
  while (scanner.start < start) scanner.advance();
  if (titleStart < start) {
    const message = 'The header must come first. Gridworld skips this title, but your program will read it.';
    problems.report('title', { start: titleStart, end: scanner.previousEnd }, message);
  }
  return scanner;
}

export function kindByExtension(fileName: string): Kind | undefined {
  return /\.(world|robot)$/.exec(fileName.toLowerCase())?.[1] as Kind | undefined;
}

/** The other tool that a file with one of our extensions belongs to. */
export function otherFormat(text: string): string | undefined {
  if (/^\*+ ?(settings?|variables?|test ?cases?|tasks?|keywords?|comments?)[ *]*$/im.test(text)) {
    return 'Robot Framework';
  }
  if (/^\s*<(\?xml|!--|sdf|gazebo|world)/.test(text)) return 'Gazebo';
  return /^\s*\{\s*"/.test(text) ? 'Tiled' : undefined;
}

const CLAIM_WINDOW = 4_000;
const LONGEST_CLAIMED_TITLE = 5;

/**
 * The kind of game that a plain-text document starts like. Stricter than {@link findOpening}, because
 * nobody has said that this is a game: notes that quote one, or start with "Map of…", stay prose.
 */
export function claimKind(wholeText: string): Kind | undefined {
  const text = wholeText.slice(0, CLAIM_WINDOW);
  const opening = findOpening(text);
  if (!opening) return undefined;

  const lines = { title: 0, game: 0, prose: 0 };
  for (const scanner = new Scanner(text, 'either'); !scanner.atEnd; scanner.takeLine()) {
    const { role } = classify(scanner.fork());
    if (scanner.start < opening.start) lines.title++;
    else if (role === 'prose') lines.prose++;
    else if (role !== 'numbered' && role !== 'brokenHeader') lines.game++;
  }
  const first = new Scanner(text, 'either', undefined, opening.start).keyword;
  // A list of commands alone could be anybody's notes, or the input for an interactive game.
  const startsWithCommand = COMMAND_KEYWORDS.some((keyword) => keyword === first);
  if (lines.title > LONGEST_CLAIMED_TITLE || startsWithCommand) return undefined;

  const startsCleanly = opening.hasHeader && lines.title === 0 && lines.game >= 3;
  // A whole world fits on one line.
  const enough = opening.hasHeader && opening.kind === 'world' ? 1 : 2;
  return startsCleanly || (lines.game >= enough && lines.game > lines.prose) ? opening.kind : undefined;
}

function classify(scanner: Scanner): Line {
  const { keyword } = scanner;
  if (keyword === undefined) return classifyPlainLine(scanner);

  const kind = KEYWORDS.world.some((word) => word === keyword) ? 'world' : 'robot';
  const isWellFormed = takeEntry(scanner) && (scanner.startsLine || (kind === 'world' && !!scanner.keyword));
  if (keyword === 'MAP' || keyword === 'INTERACTIVE_MAP') {
    return { role: isWellFormed ? 'header' : 'brokenHeader', kind };
  }
  if (!isWellFormed) return keyword === 'ROWS' ? { role: 'brokenHeader', kind } : { role: 'prose' };
  const isHeader = keyword === 'ROWS' && scanner.keyword === 'COLS' && takeEntry(scanner);
  return { role: isHeader ? 'header' : 'entry', kind };
}

function classifyPlainLine(scanner: Scanner): Line {
  const { text, start } = scanner;
  const nearMiss = NEAR_MISS.exec(text.slice(start, start + NEAR_MISS_LENGTH));
  if (nearMiss && !/[\r\n]/.test(nearMiss[0]))
    return { role: 'brokenHeader', kind: nearMiss[1] ? 'world' : 'robot' };
  if (!/[^_GD]/i.test(scanner.word())) return { role: 'mapRow' };
  scanner.advance();
  return { role: scanner.isNumber && !scanner.startsLine ? 'numbered' : 'prose' };
}

/** Takes a keyword with its arguments, and says whether they are all well formed. */
function takeEntry(scanner: Scanner): boolean {
  const { keyword, text } = scanner;
  const takePair = (acrossLines: boolean): boolean =>
    scanner.takePair(acrossLines).every(({ value }) => !Number.isNaN(value));
  const takeWord = (): string => {
    const { start, end } = scanner.takeField(false);
    return text.slice(start, end);
  };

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
      return readNumeral(takeWord()) !== undefined;
    case 'ROBOT':
      return takePair(false) && facingNamed(takeWord()) !== undefined;
    default:
      return takePair(keyword !== 'MAP' && keyword !== 'INTERACTIVE_MAP');
  }
}
