import { COMPASS } from '../../../../core/compass';
import type { RobotFileGame } from '../../../../core/game';
import { ROBOT } from '../../../../core/robot/items';
import { describePose, tallyLine } from '../../../../core/robot/messages';
import type { RobotReplay } from '../../../../core/robot/replay';
import { DEFAULT_SETTINGS, type Settings } from '../../../../core/settings';
import { count } from '../../../../core/wording';
import type { Case, Fit, Observation, Output } from '../../../assignment';
import { expectedOutput, gameOf } from '../../../suite/expected';
import { sameBoard } from '../../../compare/grids';
import { oncePer } from '../../once';
import type { Finding } from '../../../report/report';
import { type Fault, findAgreement, judgeLogic } from './logic';
import { facingIn, read, type Reading } from './read';
import { readScript } from '../script';
import { rightStory, type Scene, type Story, tell, type Twist } from '../mistakes/predict';
import { findWordingFault } from './wording';

/** What the last branch of a chain of ifs, or the default of a switch, calls a facing that it does not know. */
const FALLBACK_FACINGS = [0, COMPASS.length - 1];

const scriptFor = oncePer(readScript);
const rightStoryFor = oncePer((test: Case) => tell(scriptFor(test), []));

export function observe(test: Case, output: Output): Observation<Twist> {
  const hasPrompts = test.stdin !== undefined;
  const replayWith = (settings: Settings): RobotReplay | undefined =>
    (gameOf(test, 'robot', settings) as RobotFileGame).replay;
  const readBeside = ({ scenes }: Story): Reading =>
    read(
      output,
      scenes.map(({ board }) => board),
    );
  let reading: Reading | undefined;
  return {
    difference: (settings) => {
      if (settings === DEFAULT_SETTINGS && output.text === expectedOutput(test, 'robot', output.fileName))
        return undefined;
      const replay = replayWith(settings);
      if (!replay)
        return { kind: 'logic', cause: 'loading', message: 'The file does not load under this reading.' };
      const story = rightStory(replay, output.fileName);
      const { fault, matches } = judgeLogic(story, readBeside(story), hasPrompts);
      if (fault) return findingOf(fault, replay, test);
      return output.isCut ? undefined : findWordingFault(story, matches, output.stderr);
    },
    fit: (twists) => {
      reading ??= readBeside(rightStoryFor(test));
      return fit(tell(scriptFor(test), twists), reading, hasPrompts);
    },
  };
}

function findingOf(
  { scene, message, actual, lines, isPastEnd, reason }: Fault,
  replay: RobotReplay,
  test: Case,
): Finding {
  const { command, step } = scene;
  const typed = command && (test.stdin ?? test.input).slice(command.start, command.end);
  return {
    kind: 'logic',
    cause: isPastEnd ? 'ending' : (command?.kind ?? 'loading'),
    message: `${command ? `At command ${step}, ${typed},` : 'Before the first command,'} ${message}.`,
    step,
    expected: scene.board,
    actual,
    lines,
    reason: reason ?? reasonFor(scene, replay),
  };
}

function reasonFor({ event, step, command }: Scene, replay: RobotReplay): string {
  const [before, now] = [replay.stepAt(Math.max(step - 1, 0)), replay.stepAt(step)];
  const amount = command?.amount ?? 0;
  const journey = `From ${describePose(before)}, it goes ${count(now.moved, 'space')} ${amount < 0 ? 'backward' : 'forward'}, to ${now.row},${now.column}`;
  switch (event) {
    case 'map':
      return 'The first board is the map as it was loaded, without the robot.';
    case 'placed':
      return `The robot starts at ${describePose(now)}. An item under it stays on the map.`;
    case 'moved':
      return `${journey}. That is on the board, so there is no error. Its facing and the items stay as they were.`;
    case 'hitEdge':
      return `${journey}. One more would leave the board, so it stops there and reports an error.`;
    case 'rotated':
      return `${Math.abs(amount)} degrees ${amount < 0 ? 'counter-' : ''}clockwise from ${COMPASS[before.facing].name} is ${COMPASS[now.facing].name}.`;
    case 'pickedUp':
      return `The item at ${now.row},${now.column} is taken and counted once. ${replay.ending === 'cleared' && step === replay.lastStep ? 'It is the last, so the game ends.' : 'Others are left, so the game goes on.'}`;
    case 'foundNothing':
      return `There is no item at ${now.row},${now.column}, so nothing changes.`;
    case 'quit':
      return 'QUIT prints the results and one board, and no command runs after it.';
    case 'unknownCommand':
      return 'An unknown command is reported once, and its whole line is skipped.';
    default:
      return 'An angle that is not a multiple of 45 degrees is skipped, so nothing changes.';
  }
}

function fit(story: Story, reading: Reading, hasPrompts: boolean): Fit {
  if (reading.hasBrokenDown && !explainsBreakdown(story, reading)) return 'no';
  const matches = findAgreement(story, reading, hasPrompts);
  if (!matches) return 'no';
  const next = matches[matches.length - 1].frames.at(1);
  if (story.ending === 'leftBoard') {
    return (next ? !next.board.cells.includes(ROBOT) : reading.hasCrashed) ? 'suggests' : 'no';
  }
  if (story.ending === 'lostFacing') {
    const facing = facingIn(next?.before ?? reading.tail);
    // Beyond the end of one array of names there may lie another, so even the right name can be printed.
    return facing === undefined || [story.rightFacing, ...FALLBACK_FACINGS].includes(facing)
      ? 'suggests'
      : 'allows';
  }
  return 'exact';
}

function explainsBreakdown({ ending, scenes }: Story, { hasCrashed, frames }: Reading): boolean {
  if (ending === 'quit' || ending === 'cleared') return false;
  // A crash loses what was not yet written. A program that never stops must have got to the point where it may.
  return hasCrashed ? ending !== 'inputEnded' : frames.length >= scenes.length;
}

export function changesResult(test: Case, twists: readonly Twist[]): boolean {
  const [right, told] = [rightStoryFor(test), tell(scriptFor(test), twists)];
  const isSame = (a: Scene, b: Scene): boolean =>
    a.event === b.event &&
    a.facing === b.facing &&
    tallyLine(a.tally) === tallyLine(b.tally) &&
    sameBoard(a.board, b.board);
  return (
    told.ending === 'lostFacing' ||
    told.scenes.length !== right.scenes.length ||
    told.scenes.some((scene, index) => !isSame(scene, right.scenes[index]))
  );
}
