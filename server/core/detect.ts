import { classify } from './line-role';
import type { Problems } from './problem';
import { type Kind, Scanner } from './scanner';

/** Where the game starts in a file. Any words before that are a title. */
export interface Opening {
  readonly kind: Kind;
  readonly start: number;
  /** False where the header is missing or malformed, and the kind rests on weaker signs. */
  readonly hasHeader: boolean;
}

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
