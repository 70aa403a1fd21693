import { isSpace } from '../core/characters';
import type { RobotFileGame, WorldGame } from '../core/game';
import { countWhile, lineStart } from '../core/lines';
import { ACTORS } from '../core/rabbit/placement';
import { COMMAND_KEYWORDS, type Keyword, Scanner, SIZE_KEYWORDS } from '../core/scanner';
import type { Span } from '../core/text';

/** What belongs where the cursor is. */
export type Expected = readonly Keyword[] | 'direction' | 'angle';

/** The word that the cursor is in or at the end of; empty between words. */
export function wordAt(text: string, offset: number): Span {
  let [start, end] = [offset, offset];
  while (start > 0 && !isSpace(text.charCodeAt(start - 1))) start--;
  while (end < text.length && !isSpace(text.charCodeAt(end))) end++;
  return { start, end };
}

export function expectedAt(game: WorldGame | RobotFileGame, word: Span): Expected {
  const line = game.text.slice(lineStart(game.text, word.start), word.end);
  if (/#|\/\//.test(line)) return [];
  const before = line.slice(0, line.length - (word.end - word.start));
  return game.kind === 'world'
    ? expectedInWorld(game, word, before)
    : expectedInRobotFile(game, word, before);
}

function expectedInWorld({ file }: WorldGame, word: Span, before: string): Expected {
  const { header, entries } = file;
  const isBefore = (entry: Span | undefined): boolean => entry !== undefined && entry.start < word.start;
  const previous = entries[countWhile(entries, isBefore) - 1];
  const size = [header.COLS, header.ROWS].find(isBefore);

  if (!size)
    return before.trim() === '' && (!header.ROWS?.field || header.ROWS.start === word.start) ? ['ROWS'] : [];
  const lastNumber = previous?.columnField ?? size.field;
  const awaitsNumber =
    lastNumber !== undefined && (lastNumber.end > word.start || lastNumber.start === lastNumber.end);
  if (awaitsNumber && before.trim() !== '') return [];
  if (size !== header.COLS && !previous) return size.field ? ['COLS'] : SIZE_KEYWORDS;

  const isElsewhere = (placed: Span | undefined): boolean =>
    placed !== undefined && placed.start !== word.start;
  const taken = {
    RABBIT: isElsewhere(file.layout.rabbit),
    HOLE: isElsewhere(file.layout.hole),
    FOX: false,
    BUSH: false,
  };
  return ACTORS.filter((actor) => !taken[actor]);
}

function expectedInRobotFile({ file }: RobotFileGame, word: Span, before: string): Expected {
  const { header, map, robot } = file;
  const scanner = new Scanner(before, 'robot');
  if (!scanner.atEnd) {
    const { keyword } = scanner;
    scanner.advance();
    if (keyword === 'ROTATE') return scanner.atEnd ? 'angle' : [];
    const hasPosition =
      keyword === 'ROBOT' && scanner.takePair(false).every(({ value }) => !Number.isNaN(value));
    return hasPosition && scanner.atEnd ? 'direction' : [];
  }

  const isHeaderLine = header.fields
    ? word.start === header.start
    : word.start <= header.end || map.rows.length === 0;
  if (isHeaderLine) return ['MAP', 'INTERACTIVE_MAP'];
  if (robot && robot.start < word.start) return header.isInteractive ? [] : COMMAND_KEYWORDS;

  const rowsAbove = countWhile(map.rows, ({ start }) => start < word.start);
  if (rowsAbove < (header.rows ?? 1) || (robot && robot.start > word.start)) return [];
  const followsCommand = countWhile(file.commands, ({ start }) => start < word.start) > 0;
  return followsCommand ? ['ROBOT', ...COMMAND_KEYWORDS] : ['ROBOT'];
}
