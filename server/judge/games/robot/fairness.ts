import type { Case } from '../../assignment';
import { gameOf } from './game';
import { readScript } from './script';

export type Reason =
  | {
      readonly tag:
        | 'doesNotLoad'
        | 'oddHeader'
        | 'oddMap'
        | 'oddStart'
        | 'interactive'
        | 'robotPosition'
        | 'noItems'
        | 'noQuit';
    }
  | { readonly tag: 'wrongWidth'; readonly rows: number; readonly said: number; readonly width: number }
  | { readonly tag: 'oddCommand'; readonly command: string };

const HEADER = /^(?:INTERACTIVE_)?MAP ([1-9]\d*) ([1-9]\d*)$/;
const ROBOT = /^ROBOT (0|[1-9]\d*) (0|[1-9]\d*) [A-Z]+(?:-[A-Z]+)?$/;
/** Six digits are as many as a float holds, and as `cout` prints. */
const COMMAND =
  /^(?:MOVE (?:0|-?[1-9]\d{0,8})|ROTATE -?(?:0|[1-9]\d{0,3})(?:\.\d\d?)?|PICKUP|QUIT|(?!MOVE|ROTATE|PICKUP|QUIT)[A-Z]+(?: \w+)?)$/i;

export function unfairness(test: Case): Reason | undefined {
  const game = gameOf(test);
  if (game.kind !== 'robot' || !game.replay) return { tag: 'doesNotLoad' };
  const { replay, file } = game;
  const [header, ...lines] = test.input.trimEnd().split('\n');
  const [, rows, columns] = (HEADER.exec(header) ?? []).map(Number);
  if (rows !== replay.map.rows) return { tag: 'oddHeader' };
  if (columns !== replay.map.columns)
    return { tag: 'wrongWidth', rows, said: columns, width: replay.map.columns };
  if (lines.slice(0, rows).some((line) => /[^_GD]/.test(line))) return { tag: 'oddMap' };

  if (!ROBOT.test(lines[rows])) return { tag: 'oddStart' };
  if (file.header.isInteractive && (test.stdin === undefined || lines.length > rows + 1))
    return { tag: 'interactive' };
  const commands = test.stdin?.split('\n').slice(0, -1) ?? lines.slice(rows + 1);
  const odd = commands.find((line) => !COMMAND.test(line));
  if (odd !== undefined) return { tag: 'oddCommand', command: odd };

  const { goldLeft, diamondsLeft } = replay.stepAt(0).tally;
  if (goldLeft + diamondsLeft === 0) return { tag: 'noItems' };
  return replay.ending === 'inputEnded' ? { tag: 'noQuit' } : undefined;
}

export function openQuestion(test: Case): Reason | undefined {
  const { row, column } = readScript(test).start;
  return row === column ? undefined : { tag: 'robotPosition' };
}

export function mended(test: Case): Case | undefined {
  const reason = unfairness(test);
  if (reason?.tag !== 'wrongWidth') return undefined;
  return { ...test, input: test.input.replace(/\d+$/m, String(reason.width)) };
}
