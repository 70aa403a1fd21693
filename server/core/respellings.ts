import { isSpace } from './characters';
import { change, type Fix, fix } from './fix';
import type { Game } from './game';
import { addLastLine, replaceApart } from './lines';
import { plainCharacters } from './lookalikes';
import type { Problem } from './problem';
import { plainDirection } from './robot/direction';
import { plainRow } from './robot/map';
import { replace, textOf } from './text';

/** The fix for a form that Gridworld already reads as it was meant, so the game stays the same. */
export function respelling(game: Game, problem: Problem): Fix | undefined {
  const { text } = game;
  switch (problem.code) {
    case 'pasted-minus':
      return fix('Change to a plain minus sign', replace(problem, '-'));
    case 'comma': {
      const isSetOff = isSpace(text.charCodeAt(problem.start - 1)) || isSpace(text.charCodeAt(problem.end));
      return fix('Remove the comma', replace(problem, isSetOff ? '' : ' '));
    }
    case 'brackets': {
      const numbers = plainCharacters(textOf(text, problem)).match(/[-+]?\d+/g) ?? [];
      return fix('Write the numbers without brackets', replaceApart(text, problem, numbers.join(' ')));
    }
    case 'doubled-keyword':
      return change(text, problem, textOf(text, problem).slice(0, 'ROWS'.length).toUpperCase());
    case 'split-direction':
      return change(text, problem, plainDirection(textOf(text, problem)));
    case 'spaced-cells': {
      const rows = game.kind === 'robot' ? game.file.map.rows : [];
      const spaced = rows.filter(({ start, end, width }) => width < end - start);
      const edits = spaced.map((row) => replace(row, plainRow(text, row)));
      return { title: "Remove the spaces between the map's cells", edits };
    }
    case 'quit-missing':
      return fix('Add QUIT', addLastLine(text, 'QUIT'));
    default:
      return undefined;
  }
}
