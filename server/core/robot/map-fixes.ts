import { changeTo, type Fix, fix, optional } from '../fix';
import { lineBreakOf } from '../lines';
import type { Problem } from '../problem';
import { insert, replace, textOf } from '../text';
import { headerText } from './header';
import { plainRow } from './map';
import type { RobotFile } from './parse';

export function mapFixes({ text, header, map }: RobotFile, problem: Problem): Fix[] {
  const { board, rows } = map;
  if (!board) return [];

  switch (problem.code) {
    case 'map-header':
    case 'row-count':
    case 'map-width': {
      const line = headerText(header, board);
      if (header.start < header.end) return [changeTo(header, line)];
      return [fix(`Add ${line}`, insert(header.start, line + lineBreakOf(text)))];
    }
    case 'spaced-cells': {
      const spaced = rows.filter(({ start, end, width }) => width < end - start);
      return [
        fix(
          "Remove the spaces between the map's cells",
          ...spaced.map((row) => replace(row, plainRow(text, row))),
        ),
      ];
    }
    case 'ragged-row': {
      const cells = plainRow(text, problem);
      const title = `Make this row ${board.columns} cells wide`;
      const resize = fix(title, replace(problem, cells.padEnd(board.columns, '_').slice(0, board.columns)));
      return [/[GD]/.test(cells.slice(board.columns)) ? optional(resize) : resize];
    }
    case 'unknown-cell': {
      const row = rows.findLast(({ start }) => start <= problem.start) ?? problem;
      const cells = plainRow(text, row)
        .replace(/[,;|]/g, '')
        .replace(/[^_GD]/gu, '_');
      const blank = fix('Change to a blank cell, _', replace(row, cells));
      // An unknown letter may be a mistyped item, or a line that is no row at all.
      return [/[^\P{L}GD]/iu.test(textOf(text, row)) ? optional(blank) : blank];
    }
    default:
      return [];
  }
}
