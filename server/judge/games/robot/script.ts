import type { Position } from '../../../core/board';
import { directionWord, type Facing, facingNamed } from '../../../core/compass';
import { type Case, DEFAULT_READINGS, type Readings } from '../../assignment';

/** A plain robot file as data, which every reading prints in its own way. */
export interface Script {
  readonly map: readonly string[];
  readonly start: Position;
  readonly facing: Facing;
  readonly commands: readonly string[];
  readonly isInteractive?: boolean;
}

const asLines = (lines: readonly string[]): string => lines.map((line) => `${line}\n`).join('');
const ROBOT_LINE = /^ROBOT (\d+) (\d+) ([A-Z]+(?:-[A-Z]+)?)$/m;

export function printScript(
  { map, start, facing, commands, isInteractive }: Script,
  { robotPosition, diagonals } = DEFAULT_READINGS,
): Pick<Case, 'input' | 'stdin'> {
  const header = `${isInteractive ? 'INTERACTIVE_MAP' : 'MAP'} ${map.length} ${map[0]?.length}`;
  const place =
    robotPosition === 'rowColumn' ? `${start.row} ${start.column}` : `${start.column} ${start.row}`;
  const setup = asLines([header, ...map, `ROBOT ${place} ${directionWord(facing, diagonals)}`]);
  return isInteractive ? { input: setup, stdin: asLines(commands) } : { input: setup + asLines(commands) };
}

/** The case must be fair. */
export function readScript({ input, stdin, readings = DEFAULT_READINGS }: Case): Script {
  const [header, ...lines] = (input + (stdin ?? '')).trimEnd().split('\n');
  const rows = Number(header.split(' ')[1]);
  const [, first, second, direction] = lines[rows].split(' ');
  const [row, column] = (readings.robotPosition === 'rowColumn' ? [first, second] : [second, first]).map(
    Number,
  );
  return {
    map: lines.slice(0, rows),
    start: { row, column },
    facing: facingNamed(direction) ?? 0,
    commands: lines.slice(rows + 1),
    isInteractive: stdin !== undefined,
  };
}

/** Only the ROBOT line changes, so the file need not be fair. */
export function inReadings(test: Case, readings: Readings): Case {
  const swaps = !test.isOwn && readings.robotPosition !== (test.readings ?? DEFAULT_READINGS).robotPosition;
  const input = test.input.replace(ROBOT_LINE, (_, first: string, second: string, direction: string) => {
    const facing = facingNamed(direction);
    const spelt = facing === undefined ? direction : directionWord(facing, readings.diagonals);
    return `ROBOT ${swaps ? `${second} ${first}` : `${first} ${second}`} ${spelt}`;
  });
  return { ...test, input, readings };
}

/** A diagonal has two spellings, so the robot turns into it. */
export function withoutDiagonalStart(test: Case): Case {
  const script = readScript(test);
  if (script.facing % 2 === 0) return test;
  return {
    ...test,
    ...printScript({ ...script, facing: script.facing - 1, commands: ['ROTATE 45', ...script.commands] }),
  };
}

/** With nothing to type, the player quits at once. */
export function typingFor(text: string, typed = ''): string | undefined {
  if (!/^\s*INTERACTIVE_MAP/im.test(text)) return undefined;
  return /\bquit\s*$/i.test(typed) ? typed : `${typed}\nQUIT`;
}

export function tidy(text: string): string {
  return asLines(
    text
      .split(/[\r\n]+/)
      .map((line) => line.trim().replace(/\s+/g, ' '))
      .filter(Boolean),
  );
}
