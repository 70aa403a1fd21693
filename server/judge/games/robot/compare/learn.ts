import { ROBOT } from '../../../../core/robot/items';
import type { RobotReplay } from '../../../../core/robot/replay';
import type { Case, Output } from '../../../assignment';
import { expectedOutput } from '../game';
import type { Script } from '../script';
import { type Counting, type Figure, learnCounting, type Sample } from './counts';
import { type Layout, learnLayouts, PLAIN_LAYOUT } from './layout';
import type { Pace } from './pace';
import { linesOf, type Page, pageOf, withoutEcho } from './read';
import type { Style } from './style';

/** A small game that a program has been given, and what it printed. */
export interface Probe {
  readonly test: Case;
  readonly replay: RobotReplay;
  readonly output: Output;
}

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
  cleared: { ...small('PICKUP'), map: ['____', '____', '__G_', '____'] },
  idleOnLarge: large(),
  busy: large(...FIVE_PICKUPS, 'ROTATE 45', 'MOVE 1'),
  idleInCorner: inCorner(),
  busyInCorner: inCorner('MOVE 5', ...FIVE_PICKUPS, 'ROTATE 135', 'MOVE 1'),
} satisfies Record<string, Script>;

type Probes = Readonly<Record<keyof typeof PROBES, Probe>>;
type Reader = (probe: Probe) => Page;

const COUNTS: readonly Figure[] = ['goldLeft', 'goldPickedUp', 'diamondsLeft', 'diamondsPickedUp'];
const MOST_LINES_SEARCHED = 400;
const ALARM = /error|wall|edge|invalid|unknown/;

/** `walks` are more games in which all is well. */
export function learnStyle(probes: Probes, walks: readonly Probe[], withoutFile: Output): Style {
  const layouts = layoutsIn(probes);
  const pageIn: Reader = ({ test, output, replay }) => pageOf(test, output, layouts, replay.map);
  const { idle, moved, backedUp, rotated, foundNothing, pickedUp, cleared, busy } = probes;

  const isRobotSeen = [idle, moved].some((probe) =>
    pageIn(probe).boards.some(({ cells }) => cells.includes(ROBOT)),
  );
  const counting = countingIn(probes, pageIn, isRobotSeen ? COUNTS : [...COUNTS, 'row', 'column']);
  const figures = [...counting.meanings.values()].flat();
  const calm = [idle, moved, backedUp, rotated, foundNothing, pickedUp, cleared, busy, ...walks];
  const said = (output: Output): string => linesOf(output.text + output.stderr, output).join();
  return {
    layouts,
    drawsRobot: isRobotSeen || !figures.includes('row') || !figures.includes('column'),
    counting,
    pace: paceIn(probes, pageIn),
    routine: new Set(calm.flatMap((probe) => pageIn(probe).lines.flatMap(({ words }) => words))),
    complaints: complaintsIn(probes, pageIn),
    walksStraight: false,
    runsCommands: false,
    opensFile: said(idle.output) !== said(withoutFile),
  };
}

function layoutsIn({ idle, moved }: Probes): Layout[] {
  const [layouts] = [idle, moved]
    .map(({ test, output, replay }) =>
      learnLayouts(withoutEcho(linesOf(output.text, output), test).slice(0, MOST_LINES_SEARCHED), replay.map),
    )
    .filter(({ length }) => length > 0);
  return layouts ?? [PLAIN_LAYOUT];
}

/** The handout's own lines keep their meaning, whatever a program puts in them. */
function countingIn(
  { idleOnLarge, busy, idleInCorner, busyInCorner }: Probes,
  pageIn: Reader,
  wanted: readonly Figure[],
): Counting {
  const sampleOf = (probe: Probe): Sample => {
    const end = probe.replay.stepAt(probe.replay.lastStep);
    return {
      phrases: pageIn(probe).lines.filter(({ after }) => after !== undefined),
      figures: { ...end, ...end.tally },
    };
  };
  const ofHandout = (probe: Probe): Sample =>
    sampleOf({
      ...probe,
      output: { ...probe.output, isCut: false, text: expectedOutput(probe.test, probe.output.fileName) },
    });
  const usual = learnCounting(sampleOf(idleOnLarge), sampleOf(busy), wanted);
  const hasResults = [...usual.meanings.values()].flat().includes('diamondsPickedUp');
  const own = hasResults ? usual : learnCounting(sampleOf(idleInCorner), sampleOf(busyInCorner), COUNTS);

  const handouts = learnCounting(ofHandout(idleOnLarge), ofHandout(busy), COUNTS);
  return { ...own, meanings: new Map([...usual.meanings, ...own.meanings, ...handouts.meanings]) };
}

function paceIn(probes: Probes, pageIn: Reader): Pace {
  const { idle, moved } = probes;
  const countIn = (probe: Probe): number => pageIn(probe).boards.length;
  const [own, other] = [idle, moved].map(({ output }) => linesOf(output.text, output));
  const shared = own.findIndex((line, index) => line !== other[index]);
  const text = own.slice(0, shared < 0 ? undefined : shared).join('\n');
  const opening = pageIn({ ...idle, output: { ...idle.output, text, isCut: false } }).boards.filter(
    ({ rows }) => rows === idle.replay.map.rows,
  );

  // A first board that is silent on what follows it cannot be told from a last one, unless the two games differ there.
  const before = Math.min(opening.length, countIn(idle));
  const withRobot = opening.findIndex(({ cells }) => cells.includes(ROBOT));
  const map = withRobot < 0 ? Math.max(before - 1, 0) : withRobot;
  const added = (probe: Probe): number => Math.max(countIn(probe) - countIn(idle), 0);
  return {
    map,
    placed: before - map,
    moved: added(moved),
    hitEdge: added(probes.hitEdge),
    rotated: added(probes.rotated),
    badAngle: added(probes.badAngle),
    foundNothing: added(probes.foundNothing),
    unknownCommand: added(probes.unknownCommand),
    pickedUp: added(probes.pickedUp),
    quit: countIn(idle) - before,
    cleared: Math.max(countIn(probes.cleared) - before, 0),
  };
}

function complaintsIn(probes: Probes, pageIn: Reader): Style['complaints'] {
  const { idle, moved, rotated, pickedUp } = probes;
  const wordingsIn = (probe: Probe): string[] => pageIn(probe).lines.map(({ wording }) => wording);
  const added = (probe: Probe, ...calm: Probe[]): string[] => {
    const usual = new Set(['', ...calm.flatMap(wordingsIn)]);
    return wordingsIn(probe).filter((wording) => !usual.has(wording));
  };
  // A program that reports every move adds nothing for the edge, but its words give it away.
  const hitEdge = [
    added(probes.hitEdge, moved),
    added(probes.hitEdge, idle, rotated).filter((wording) => ALARM.test(wording)),
  ];
  return {
    hitEdge: hitEdge.find(({ length }) => length > 0) ?? [],
    unknownCommand: added(probes.unknownCommand, moved, rotated, pickedUp),
    badAngle: added(probes.badAngle, rotated),
    foundNothing: added(probes.foundNothing, pickedUp),
  };
}
