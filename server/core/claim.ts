import { findOpening } from './detect';
import { classify } from './line-role';
import { missingBreaks } from './robot/joined';
import { ALL_KEYWORDS, COMMAND_KEYWORDS, type Kind, Scanner } from './scanner';

/** How much of a document decides what it is. */
export const CLAIM_WINDOW = 4_000;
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

  const isJoinedMap = missingBreaks(text, opening.start).length > 0;
  const startsCleanly = lines.title === 0 && (isJoinedMap || (opening.hasHeader && lines.game >= 3));
  // A whole world fits on one line.
  const enough = opening.hasHeader && opening.kind === 'world' ? 1 : 2;
  return startsCleanly || (lines.game >= enough && lines.game > lines.prose) ? opening.kind : undefined;
}

/**
 * Whether a claimed document has become something else. It takes more than failing {@link claimKind},
 * so that a game that is half deleted, or half typed, stays one.
 */
export function readsAsProse(wholeText: string): boolean {
  const text = wholeText.slice(0, CLAIM_WINDOW);
  if (findOpening(text)?.hasHeader) return false;

  let proseLead = 0;
  for (const scanner = new Scanner(text, 'either'); !scanner.atEnd; scanner.takeLine()) {
    const word = scanner.word().toUpperCase();
    const startsKeyword = ALL_KEYWORDS.some((keyword) => keyword.startsWith(word));
    const { role } = classify(scanner.fork());
    proseLead += !startsKeyword && (role === 'prose' || role === 'numbered') ? 1 : -1;
  }
  return proseLead > 0;
}
