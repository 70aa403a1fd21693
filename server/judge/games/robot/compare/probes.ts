import type { RobotReplay } from '../../../../core/robot/replay';
import type { Case, Output } from '../../../assignment';
import type { Script } from '../script';

/** A small game that a program has been given, and what it printed. */
export interface Probe {
  readonly test: Case;
  readonly replay: RobotReplay;
  readonly output: Output;
}

export type Probes = Readonly<Record<keyof typeof PROBES, Probe>>;

const [EAST, WEST] = [2, 6];

/** It is square, starts on the diagonal and faces no diagonal, so that few mistakes and no reading can spoil it. */
const small = (...commands: string[]): Script => ({
  map: ['G_D__G', '__G_D_', 'D_____', '_GD__D', 'GD_G__', '_D__GG'],
  start: { row: 2, column: 2 },
  facing: EAST,
  commands: [...commands, 'QUIT'],
});

/** After the busy game, no two figures are the same, and none is the number of a command or of its argument. */
const large = (...commands: string[]): Script => ({
  map: [
    'GGGGGGGGGG',
    'GGGGGGG___',
    'DDDDDDDDDD',
    'DDDDDDDDDD',
    'DDD_______',
    ...Array<string>(4).fill('__________'),
    '_____DGDGD',
  ],
  start: { row: 9, column: 9 },
  facing: WEST,
  commands: [...commands, 'QUIT'],
});

/** For a program whose start is wrong anywhere but in the first corner. */
const inCorner = (...commands: string[]): Script => ({
  ...large(...commands),
  map: large().map.toReversed(),
  start: { row: 0, column: 0 },
  facing: EAST,
});
const FIVE_PICKUPS = [...Array<string[]>(4).fill(['PICKUP', 'MOVE 1']).flat(), 'PICKUP'];

/** Most differ from another by one command, so what they add to its output belongs to that command. */
export const PROBES = {
  idle: small(),
  moved: small('MOVE 2'),
  hitEdge: small('MOVE 9'),
  backedUp: small('MOVE -1', 'MOVE 0', 'ROTATE -90'),
  rotated: small('ROTATE 90'),
  badAngle: small('ROTATE 100'),
  foundNothing: small('PICKUP'),
  unknownCommand: small('DANCE'),
  pickedUp: { ...small('PICKUP'), start: { row: 0, column: 0 } },
  leftBehind: { ...small('PICKUP', 'MOVE 1'), start: { row: 0, column: 0 } },
  cleared: { ...small('PICKUP'), map: ['____', '____', '__G_', '____'] },
  idleOnLarge: large(),
  busy: large(...FIVE_PICKUPS, 'ROTATE 45', 'MOVE 1'),
  idleInCorner: inCorner(),
  busyInCorner: inCorner('MOVE 5', ...FIVE_PICKUPS, 'ROTATE 135', 'MOVE 1'),
} satisfies Record<string, Script>;
