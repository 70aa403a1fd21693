import { BLANK, isCell, ROBOT } from '../../../../core/robot/items';
import type { RobotReplay } from '../../../../core/robot/replay';
import type { Output } from '../../../assignment';
import { sameBoard } from '../../../compare/grids';
import { oncePer } from '../../../once';
import { expectedOutput } from '../game';
import {
  type Counting,
  type Figure,
  type Figures,
  learnCounting,
  type Sample,
  withoutCoincidences,
} from './counts';
import { type Layout, learnLayouts, PLAIN_LAYOUT } from './layout';
import type { Pace } from './pace';
import type { Probe, Probes } from './probes';
import { linesOf, type Page, pageOf, withoutEcho } from './read';
import type { Style } from './style';

type Reader = (probe: Probe) => Page;

const COUNTS: readonly Figure[] = ['goldLeft', 'goldPickedUp', 'diamondsLeft', 'diamondsPickedUp'];
const MOST_LINES_SEARCHED = 400;
const ALARM = /error|wall|edge|invalid|unknown/;

/** `walks` are more games in which all is well. */
export function learnStyle(probes: Probes, walks: readonly Probe[], withoutFile: Output): Style {
  const layouts = layoutsIn(probes);
  const pageIn: Reader = oncePer(({ test, output, replay }: Probe) =>
    pageOf(test, output, layouts, replay.map),
  );
  const { idle, moved, backedUp, rotated, foundNothing, pickedUp, cleared, busy } = probes;

  const isRobotSeen = [idle, moved].some((probe) =>
    pageIn(probe).boards.some(({ cells }) => cells.includes(ROBOT)),
  );
  const calm = [idle, moved, backedUp, rotated, foundNothing, pickedUp, cleared, busy, ...walks];
  const counting = withoutCoincidences(
    countingIn(probes, pageIn, isRobotSeen ? COUNTS : [...COUNTS, 'row', 'column']),
    calm.map((probe) => ({ phrases: pageIn(probe).lines, moments: momentsOf(probe.replay) })),
  );
  const figures = [...counting.meanings.values()].flat();
  const said = (output: Output): string => linesOf(output.text + output.stderr, output).join();
  return {
    layouts,
    drawsRobot: isRobotSeen || !figures.includes('row') || !figures.includes('column'),
    counting,
    pace: paceIn(probes, pageIn),
    routine: new Set(calm.flatMap((probe) => pageIn(probe).lines.flatMap(({ words }) => words))),
    usualWordings: new Set(
      [idle, foundNothing, busy].flatMap((probe) => pageIn(probe).lines.map(({ wording }) => wording)),
    ),
    complaints: complaintsIn(probes, pageIn),
    walksStraight: false,
    runsCommands: false,
    opensFile: said(idle.output) !== said(withoutFile),
  };
}

function momentsOf(replay: RobotReplay): Figures[] {
  return Array.from({ length: replay.lastStep + 1 }, (_, step) => ({
    ...replay.stepAt(step),
    ...replay.stepAt(step).tally,
  }));
}

function layoutsIn({ idle, moved, leftBehind }: Probes): Layout[] {
  const [layouts] = [idle, moved]
    .map(({ test, output, replay }) =>
      learnLayouts(withoutEcho(linesOf(output.text, output), test).slice(0, MOST_LINES_SEARCHED), replay.map),
    )
    .filter(({ length }) => length > 0);
  return layouts?.map((layout) => [moved, leftBehind].reduce(withTrail, layout)) ?? [PLAIN_LAYOUT];
}

/** A program may mark the blank cells that its robot has been on. */
function withTrail(layout: Layout, { test, output, replay }: Probe): Layout {
  const shown = pageOf(test, output, [layout], replay.map).boards.at(-1);
  const right = replay.boardAt(replay.lastStep);
  const marks = shown?.cells.filter((cell, index) => cell !== right.cells[index]) ?? [];
  const isTrail = shown?.cells.every(
    (cell, index) =>
      cell === right.cells[index] || (right.cells[index] === BLANK && !isCell(cell) && cell !== ROBOT),
  );
  const trail = isTrail ? [...marks].map((mark) => [String.fromCharCode(mark), BLANK] as const) : [];
  return { ...layout, symbols: new Map([...trail, ...layout.symbols]) };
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
  const own = usual.givesResults
    ? usual
    : learnCounting(sampleOf(idleInCorner), sampleOf(busyInCorner), COUNTS);

  const handouts = learnCounting(ofHandout(idleOnLarge), ofHandout(busy), COUNTS);
  return { ...own, meanings: new Map([...usual.meanings, ...own.meanings, ...handouts.meanings]) };
}

function paceIn(probes: Probes, pageIn: Reader): Pace {
  const { idle, moved } = probes;
  const countIn = (probe: Probe): number => pageIn(probe).boards.length;
  const [own, other] = [idle, moved].map(pageIn);
  const textBefore = ({ lines }: Page, board: number): string =>
    lines
      .filter(({ after }) => after === board)
      .map(({ text }) => text)
      .join();
  // What comes before the first board may be an echo of the commands.
  const differs = own.boards.findIndex(
    (board, nth) =>
      nth >= other.boards.length ||
      !sameBoard(board, other.boards[nth]) ||
      (nth > 0 && textBefore(own, nth) !== textBefore(other, nth)),
  );
  const opening = own.boards.slice(0, differs < 0 ? undefined : differs);

  const before = opening.length;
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
