import type { Size } from '../board';
import { change, type Fix, fix } from '../fix';
import { indexAt, lineBreakOf } from '../lines';
import type { Problem } from '../problem';
import { insert, replace, textOf } from '../text';
import { count, excerpt, listOf } from '../wording';
import { headerText } from './header';
import { cellOffsets, type MapRow, plainRow } from './map';
import type { RobotFile } from './parse';

export function mapFixes(file: RobotFile, problem: Problem): Fix[] {
  const { text, header, map } = file;
  const { board, rows } = map;
  const row = rows[indexAt(rows, problem.start)];

  switch (problem.code) {
    case 'map-header':
    case 'row-count':
    case 'map-width':
      if (!board) return wallsToBlanks(file);
      return [
        ...wallsToBlanks(file),
        header.start < header.end ? change(text, header, headerText(header, board)) : addHeader(file, board),
      ];
    case 'ragged-row':
      return board ? [...wallsToBlanks(file), padOrCut(text, row, board.columns)] : [];
    case 'unknown-cell':
      return board ? unknownCellFixes(file, row) : [];
    default:
      return [];
  }
}

export function addHeader({ text, header }: RobotFile, size: Size): Fix {
  const line = headerText(header, size);
  return fix(`Add ${line}`, insert(header.start, line + lineBreakOf(text)));
}

function wallsToBlanks({ text, map }: RobotFile): Fix[] {
  const edits = map.walls.map((wall) => replace(wall, textOf(text, wall).replaceAll('#', '_')));
  return edits.length > 0 ? [{ title: 'Change each # in the map to a blank cell, _', edits }] : [];
}

function padOrCut(text: string, row: MapRow, columns: number): Fix {
  if (row.width < columns) {
    const missing = columns - row.width;
    return fix(
      `Add ${count(missing, 'blank cell')} at the end of this row`,
      insert(row.end, '_'.repeat(missing)),
    );
  }
  const surplus = { start: cellOffsets(text, row)[columns - 1] + 1, end: row.end };
  return fix(`Cut "${excerpt(text, surplus).trim()}" off the end of this row`, replace(surplus, ''));
}

/** A mark may stand for a blank cell, or stand between cells. Either way, it means the same in every row. */
function unknownCellFixes({ text, map }: RobotFile, row: MapRow): Fix[] {
  const marks = new Set(plainRow(text, row).replace(/[_GD]/g, ''));
  const named = listOf([...marks].map((mark) => `"${excerpt(mark, { start: 0, end: mark.length })}"`));
  const mend = (title: string, cell: string): Fix => ({
    title,
    edits: map.rows.flatMap((other) => {
      const typed = textOf(text, other);
      const mended = typed.replace(/[^]/gu, (mark) =>
        marks.has(mark) || marks.has(mark.toUpperCase()) ? cell : mark,
      );
      return mended === typed ? [] : replace(other, mended);
    }),
  });
  return [
    mend(`Change each ${named} in the map to a blank cell, _`, '_'),
    mend(`Remove each ${named} from the map`, ''),
  ];
}
