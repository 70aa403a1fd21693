import type { Board } from '../board';
import { type Opening, scanFrom } from '../detect';
import { MAX_COMMANDS, TOO_MANY_COMMANDS } from '../limits';
import { lineEnd, lineStart } from '../lines';
import type { Problems } from '../problem';
import type { Scanner } from '../scanner';
import type { Settings } from '../settings';
import type { Span } from '../text';
import { readCommand } from './command';
import { CommandList } from './command-list';
import { type MapHeader, readMapHeader } from './header';
import type { Pose } from './items';
import { missingBreaks } from './joined';
import { NO_MAP, readMap, type RobotMap } from './map';
import { readRobotLine, type RobotLine } from './start';

export interface RobotFile {
  readonly text: string;
  readonly header: MapHeader;
  readonly map: RobotMap;
  readonly robot: RobotLine | undefined;
  /** Command n leads to step n + 1. Empty in an interactive file, which ignores its commands. */
  readonly commands: CommandList;
  /** What the game starts from. Undefined if the file has an error. */
  readonly setup: { readonly board: Board; readonly pose: Pose } | undefined;
}

export function parseRobotFile(
  text: string,
  opening: Opening,
  settings: Settings,
  problems: Problems,
): RobotFile {
  const scanner = scanFrom(text, opening, problems);
  const file = readLines(scanner, settings, problems);
  const [firstBreak] = problems.firstError ? missingBreaks(text, opening.start) : [];
  if (!firstBreak) return file;

  // Whatever else was found is an effect of this.
  problems.clear();
  const line = { start: lineStart(text, firstBreak.start), end: lineEnd(text, firstBreak.end) };
  const message =
    'Several lines are joined into one here. The header, each row, ROBOT and each command need a line of their own.';
  problems.report('joined-lines', line, message);
  return withoutGame(text, file.header, { ...NO_MAP, isJoined: true });
}

function withoutGame(text: string, header: MapHeader, map: RobotMap): RobotFile {
  return { text, header, map, robot: undefined, commands: new CommandList(), setup: undefined };
}

function readLines(scanner: Scanner, settings: Settings, problems: Problems): RobotFile {
  const { text } = scanner;
  const header = readMapHeader(scanner, problems);
  const map = readMap(scanner, header, problems);
  const { board } = map;
  // Without a map, whatever follows would only draw follow-on errors.
  if (!board) return withoutGame(text, header, map);

  // Where the header and the rows disagree, only a robot outside both is surely off the board.
  const size = problems.firstError
    ? { rows: Math.max(board.rows, header.rows ?? 0), columns: Math.max(board.columns, header.columns ?? 0) }
    : board;
  if (scanner.keyword !== 'ROBOT') reportMissingRobot(scanner, map.rows[map.rows.length - 1], problems);
  const robot = scanner.keyword === 'ROBOT' ? readRobotLine(scanner, size, settings, problems) : undefined;
  const commands = header.isInteractive ? ignoreCommands(scanner, problems) : readCommands(scanner, problems);

  const setup = robot?.pose && !problems.firstError ? { board, pose: robot.pose } : undefined;
  return { text, header, map, robot, commands, setup };
}

/** Leaves the scanner on the ROBOT line if there is one further down, or else on the first command. */
function reportMissingRobot(scanner: Scanner, lastRow: Span, problems: Problems): void {
  const at = scanner.atEnd ? lastRow : scanner.span();
  problems.report('robot-missing', at, 'A ROBOT line must follow the map, as in "ROBOT 0 0 EAST".');

  const ahead = scanner.fork();
  while (!ahead.atEnd && ahead.keyword !== 'ROBOT') ahead.takeLine();
  if (!ahead.atEnd) while (scanner.start < ahead.start) scanner.takeLine();
  else if (!scanner.atEnd && !scanner.keyword) scanner.takeLine();
}

function readCommands(scanner: Scanner, problems: Problems): CommandList {
  const commands = new CommandList();
  while (!scanner.atEnd && commands.length < MAX_COMMANDS) commands.add(readCommand(scanner, problems));
  if (!scanner.atEnd) problems.report('over-limit', scanner, TOO_MANY_COMMANDS);
  return commands;
}

function ignoreCommands(scanner: Scanner, problems: Problems): CommandList {
  if (scanner.atEnd) return new CommandList();
  const { start } = scanner;
  while (!scanner.atEnd) scanner.advance();
  const message = 'These commands are ignored: an INTERACTIVE_MAP takes its commands from the player.';
  problems.report('ignored-commands', { start, end: scanner.previousEnd }, message);
  return new CommandList();
}
