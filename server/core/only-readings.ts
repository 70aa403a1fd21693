import { trim } from './characters';
import { change, type Fix, fix } from './fix';
import type { RobotFileGame, WorldGame } from './game';
import { lineBreakOf, lineStart } from './lines';
import type { Problem, ProblemCode } from './problem';
import { rewriteHeader } from './rabbit/header-fixes';
import { retype } from './retype';
import { dotsToBlanks } from './robot/items';
import { missingBreaks } from './robot/joined';
import { addHeader } from './robot/map-fixes';
import { Scanner } from './scanner';
import { replace, type Span, textOf, touches } from './text';

/** The problems that a line has when it is not understood. */
const UNREAD_LINE = new Set<ProblemCode>([
  'illegal-size',
  'rabbit-off-board',
  'hole-off-board',
  'entry-malformed',
  'unknown-word',
  'map-header',
  'unknown-cell',
  'robot-missing',
  'robot-off-board',
  'robot-direction',
  'bad-move',
  'bad-rotate',
  'unknown-command',
]);

/** The fix for text that Gridworld does not read, where its writer can have meant one thing only. */
export function onlyReadings(game: WorldGame | RobotFileGame): (problem: Problem) => Fix | undefined {
  const { text, kind } = game;
  // A world can be one line with thousands of problems.
  let last: { line: Span; mend: Fix | undefined } | undefined;

  function retypeLineAt(offset: number): Fix | undefined {
    if (!last || !touches(last.line, offset)) {
      const line = new Scanner(text, kind, undefined, lineStart(text, offset)).takeLine();
      const retyped = retype(textOf(text, line), kind);
      last = { line, mend: retyped === undefined ? undefined : change(text, line, retyped) };
    }
    return last.mend;
  }

  return (problem) =>
    (UNREAD_LINE.has(problem.code) ? retypeLineAt(problem.start) : undefined) ??
    (game.kind === 'world' ? inWorld(game, problem) : inRobotFile(game, problem));
}

function inWorld({ file, problemCounts }: WorldGame, problem: Problem): Fix | undefined {
  const isOnlyMisplaced = [file.header.ROWS, file.header.COLS].every((entry) => entry?.field && entry.size);
  const hasRival = problemCounts.has('second-entry');
  return problem.code === 'illegal-size' && isOnlyMisplaced && !hasRival ? rewriteHeader(file) : undefined;
}

function inRobotFile({ file, problemCounts }: RobotFileGame, problem: Problem): Fix | undefined {
  const { text, header, map, commands } = file;
  switch (problem.code) {
    case 'joined-lines': {
      const lineBreak = lineBreakOf(text);
      const edits = missingBreaks(text, header.start).map((gap) => replace(gap, lineBreak));
      return { title: 'Put each row and each command on a line of its own', edits };
    }
    case 'unknown-cell': {
      // A row too many may be a rule under the map.
      if (!map.isDotted || map.walls.length > 0 || problemCounts.has('row-count')) return undefined;
      const edits = map.rows.map((row) => replace(row, dotsToBlanks(textOf(text, row))));
      return fix("Draw the map's blank cells with _", ...edits);
    }
    case 'map-header': {
      // Text above may be a mistyped row, and a map without commands may be meant to be played by hand.
      const isOnlyMissing = header.start === header.end && trim(text.slice(0, header.start)) === '';
      const isSizeSure =
        map.walls.length === 0 && !problemCounts.has('ragged-row') && !problemCounts.has('unknown-cell');
      return map.board && isOnlyMissing && isSizeSure && commands.length > 0
        ? addHeader(file, map.board)
        : undefined;
    }
    default:
      return undefined;
  }
}
