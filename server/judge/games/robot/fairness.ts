import type { Settings } from '../../../core/settings';
import type { Case } from '../../assignment';
import { gameOf } from './game';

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
  | { readonly tag: 'oddCommand'; readonly command: string };

const HEADER = /^(?:INTERACTIVE_)?MAP ([1-9]\d*) ([1-9]\d*)$/;
const ROBOT = /^ROBOT (0|[1-9]\d*) (0|[1-9]\d*) [A-Z]+$/;
/** Six digits are as many as a float holds, and as `cout` prints. */
const COMMAND =
  /^(?:MOVE (?:0|-?[1-9]\d{0,8})|ROTATE -?(?:0|[1-9]\d{0,3})(?:\.\d\d?)?|PICKUP|QUIT|(?!MOVE|ROTATE|PICKUP|QUIT)[A-Z]+(?: \w+)?)$/i;

export function unfairness(test: Case): Reason | undefined {
  const game = gameOf(test);
  if (game.kind !== 'robot' || !game.replay) return { tag: 'doesNotLoad' };
  const { replay, file } = game;
  const [header, ...lines] = test.input.trimEnd().split('\n');
  const [, rows, columns] = (HEADER.exec(header) ?? []).map(Number);
  if (rows !== replay.map.rows || columns !== replay.map.columns) return { tag: 'oddHeader' };
  if (lines.slice(0, rows).some((line) => /[^_GD]/.test(line))) return { tag: 'oddMap' };

  const start = ROBOT.exec(lines[rows]);
  if (!start) return { tag: 'oddStart' };
  if (file.header.isInteractive && (test.stdin === undefined || lines.length > rows + 1))
    return { tag: 'interactive' };
  const commands = test.stdin?.split('\n').slice(0, -1) ?? lines.slice(rows + 1);
  const odd = commands.find((line) => !COMMAND.test(line));
  if (odd !== undefined) return { tag: 'oddCommand', command: odd };

  if (start[1] !== start[2]) return { tag: 'robotPosition' };
  const { goldLeft, diamondsLeft } = replay.stepAt(0).tally;
  if (goldLeft + diamondsLeft === 0) return { tag: 'noItems' };
  return replay.ending === 'inputEnded' ? { tag: 'noQuit' } : undefined;
}

/** Whatever else is open in a case, its ROBOT line can be read both ways. */
export function otherReading(_reason: Reason, settings: Settings): Settings {
  return { ...settings, robotPosition: settings.robotPosition === 'rowColumn' ? 'columnRow' : 'rowColumn' };
}
