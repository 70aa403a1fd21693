import { changeTo, type Fix, fix, optional } from '../fix';
import { indexAt, lineBreakOf } from '../lines';
import type { Problem } from '../problem';
import { insert, replace, type Span } from '../text';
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
    case 'ragged-row':
      return [mendRow(`Make this row ${board.columns} cells wide`, text, problem, board.columns)];
    case 'unknown-cell':
      return [mendRow('Change to a blank cell, _', text, rows[indexAt(rows, problem.start)], board.columns)];
    default:
      return [];
  }
}

function mendRow(title: string, text: string, row: Span, columns: number): Fix {
  const typed = plainRow(text, row);
  const cells = typed
    .replace(/[^_GD]/gu, '_')
    .padEnd(columns, '_')
    .slice(0, columns);
  const mend = fix(title, replace(row, cells));
  // A letter that is dropped may be an item, or a mistyped one. A comma would shift the cells after it.
  const letters = (line: string): string => line.replace(/[^\p{L},]/gu, '');
  return letters(cells) === letters(typed) ? mend : optional(mend);
}
