import { type Board, cellIndex, type Position, samePosition, type Size } from '../board';
import { COMPASS, type DiagonalSpelling, directionWord, spellingOf } from '../compass';
import { CELL_TAKEN, distinctCells, type Drawn, type Gesture, refuse, SIZE_FIRST } from '../gesture';
import { addLineBelow, lineBreakOf, lineEnd } from '../lines';
import type { Settings } from '../settings';
import { type Edit, insert, replace, textOf } from '../text';
import { headerText } from './header';
import { BLANK, DIAMOND, GOLD, type Pose } from './items';
import { cellOffsets, type MapRow } from './map';
import type { RobotFile } from './parse';
import { coordinatesText } from './start';

export type MapItem = 'ROBOT' | 'GOLD' | 'DIAMOND';

const EAST = 2;

/** The fewest edits that make a gesture true. The commands, and everything else, stay as typed. */
export function drawOnMap(
  file: RobotFile,
  gesture: Gesture<MapItem>,
  settings: Settings,
  spelling = diagonalSpellingIn(file) ?? 'joined',
): Drawn {
  const { board, isJoined } = file.map;
  if (isJoined) return refuse('Put the rows of the map on lines of their own first.');
  const pose = file.robot?.pose;
  if (gesture.kind === 'resize') return { edits: resize(file, gesture, settings, spelling) };
  if (!board) return refuse(SIZE_FIRST);

  const place = ({ row, column }: Position, facing = pose?.facing ?? EAST): Drawn => ({
    edits: placeRobot(file, { row, column, facing }, settings, spelling),
  });
  switch (gesture.kind) {
    case 'paint':
      if (gesture.item === 'ROBOT') return place(gesture.cells[gesture.cells.length - 1]);
      return { edits: setCells(file, gesture.cells, gesture.item === 'GOLD' ? GOLD : DIAMOND) };
    case 'erase':
      return { edits: setCells(file, gesture.cells, BLANK) };
    case 'move':
      if (pose && samePosition(pose, gesture.from)) return place(gesture.to);
      return moveItem(file, board, gesture.from, gesture.to);
    case 'turn':
      if (!pose) return refuse('Place the robot first.');
      return place(pose, (pose.facing + gesture.by + COMPASS.length) % COMPASS.length);
  }
}

/** Undefined unless the robot faces along a diagonal, since only that shows it. */
export function diagonalSpellingIn({ text, robot }: RobotFile): DiagonalSpelling | undefined {
  const isDiagonal = robot?.pose && robot.pose.facing % 2 === 1;
  return isDiagonal ? spellingOf(textOf(text, robot.directionField)) : undefined;
}

function setCells({ text, map }: RobotFile, cells: readonly Position[], symbol: number): Edit[] {
  const character = String.fromCharCode(symbol);
  return distinctCells(cells).flatMap(({ row, column }) => {
    // A ragged row may stop short of the cell.
    const start = cellOffsets(text, map.rows[row]).at(column);
    const isSet = start === undefined || text[start].toUpperCase() === character;
    return isSet ? [] : [{ start, end: start + 1, text: character }];
  });
}

function moveItem(file: RobotFile, board: Board, from: Position, to: Position): Drawn {
  const item = board.cells[cellIndex(board, from)];
  if (item === BLANK || samePosition(from, to)) return { edits: [] };
  if (board.cells[cellIndex(board, to)] !== BLANK) return refuse(CELL_TAKEN);
  const placed = setCells(file, [to], item);
  if (placed.length === 0) return refuse('That row is too short. Mend it first.');
  return { edits: [...setCells(file, [from], BLANK), ...placed] };
}

function placeRobot(
  { text, map, robot }: RobotFile,
  { row, column, facing }: Pose,
  settings: Settings,
  spelling: DiagonalSpelling,
): Edit[] {
  const direction = directionWord(facing, spelling);
  const line = `ROBOT ${coordinatesText(row, column, settings)} ${direction}`;
  if (!robot) return [addLineBelow(text, map.rows[map.rows.length - 1].end, line)];
  if (!robot.pose) return [replace(robot, line)];
  return [
    ...(robot.pose.row === row ? [] : [replace(robot.rowField, String(row))]),
    ...(robot.pose.column === column ? [] : [replace(robot.columnField, String(column))]),
    ...(robot.pose.facing === facing ? [] : [replace(robot.directionField, direction)]),
  ];
}

/** Rows and columns come and go at the bottom and the right. The robot is kept on the board. */
function resize(file: RobotFile, size: Size, settings: Settings, spelling: DiagonalSpelling): Edit[] {
  const { text, header, map, robot } = file;
  const kept = map.rows.slice(0, size.rows);
  const gap = map.rows.some(({ start, end, width }) => width < end - start) ? ' ' : '';
  const blankRow = Array<string>(size.columns).fill('_').join(gap);
  const edits = [
    ...resizeHeader(file, size),
    ...kept.flatMap((row) => resizeRow(text, row, size.columns, gap)),
  ];

  const bottom =
    header.start === header.end && kept.length === 0
      ? header.end
      : lineEnd(text, (kept.at(-1) ?? header).end);
  const added = (lineBreakOf(text) + blankRow).repeat(size.rows - kept.length);
  if (added) edits.push(insert(bottom, bottom === header.start ? added + lineBreakOf(text) : added));
  else if (kept.length < map.rows.length)
    edits.push({ start: bottom, end: lineEnd(text, map.rows.at(-1)!.end), text: '' });

  if (!robot?.pose) return edits;
  const row = Math.min(robot.pose.row, size.rows - 1);
  const column = Math.min(robot.pose.column, size.columns - 1);
  return [...edits, ...placeRobot(file, { ...robot.pose, row, column }, settings, spelling)];
}

function resizeHeader({ text, header, map }: RobotFile, { rows, columns }: Size): Edit[] {
  if (!header.fields || !header.rows || !header.columns) {
    const line = headerText(header, { rows, columns });
    const sitsOnRow = header.start === header.end && map.rows.length > 0;
    return [replace(header, sitsOnRow ? line + lineBreakOf(text) : line)];
  }
  return [
    ...(header.rows === rows ? [] : [replace(header.fields[0], String(rows))]),
    ...(header.columns === columns ? [] : [replace(header.fields[1], String(columns))]),
  ];
}

function resizeRow(text: string, row: MapRow, columns: number, gap: string): Edit[] {
  if (row.width === columns) return [];
  if (row.width < columns) return [insert(row.end, `${gap}_`.repeat(columns - row.width))];
  return [{ start: cellOffsets(text, row)[columns - 1] + 1, end: row.end, text: '' }];
}
