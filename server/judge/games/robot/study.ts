import type { Facing } from '../../../core/compass';
import type { RobotFileGame } from '../../../core/game';
import { ROBOT } from '../../../core/robot/items';
import type { RobotReplay } from '../../../core/robot/replay';
import { ROBOT_POSITION_CHOICES } from '../../../core/settings';
import { type Case, DEFAULT_READINGS, type Output, type Profile, type Readings } from '../../assignment';
import { learnStyle } from './compare/learn';
import { trace } from './compare/logic';
import { type Probe, PROBES, type Probes } from './compare/probes';
import { read } from './compare/read';
import type { Style } from './compare/style';
import { gameOf } from './game';
import { fitOf } from './mistakes/fit';
import { rightPrediction } from './mistakes/predict';
import { printScript, type Script } from './script';

type Play = (test: Case) => Promise<Output>;

const caseOf = (script: Script, readings = DEFAULT_READINGS): Case => ({
  name: 'probe',
  categories: [],
  readings,
  ...printScript(script, readings),
});
const replayOf = (test: Case): RobotReplay => (gameOf(test) as RobotFileGame).replay as RobotReplay;

/** An item of another kind lies on each of the two cells that the ROBOT line may mean, and the program takes one. */
const OFF_THE_DIAGONAL: Script = {
  map: ['G____', '___G_', '_____', '_D___', '____D'],
  start: { row: 1, column: 3 },
  facing: 0,
  commands: ['PICKUP', 'QUIT'],
};

/** Likewise, each direction leads to another pair of items. */
const walk = (facing: Facing): Script => ({
  map: ['G_G_D', '_GGD_', 'D___G', '_D_G_', 'G_D_D'],
  start: { row: 2, column: 2 },
  facing,
  commands: ['MOVE 1', 'PICKUP', 'MOVE 1', 'PICKUP', 'QUIT'],
});

export async function study(play: Play): Promise<Profile> {
  const probe = async (script: Script, readings?: Readings): Promise<Probe> => {
    const test = caseOf(script, readings);
    return { test, replay: replayOf(test), output: await play(test) };
  };
  // A program that never ends would cost its whole time on each probe, and fails whatever its style.
  const first = await probe(PROBES.idle);
  const hangs = first.output.hasBrokenDown && !first.output.hasCrashed;
  const probeAll = (scripts: readonly Script[], readings?: Readings): Promise<Probe[]> =>
    Promise.all(scripts.map((script) => (hangs ? Promise.resolve(first) : probe(script, readings))));

  const diagonals = [1, 3, 5, 7].map(walk);
  const [probes, [start], straight, joined, hyphenated, withoutFile] = await Promise.all([
    probeAll(Object.values(PROBES)),
    probeAll([OFF_THE_DIAGONAL]),
    probeAll([0, 2, 4, 6].map(walk)),
    probeAll(diagonals),
    probeAll(diagonals, { ...DEFAULT_READINGS, diagonals: 'hyphenated' }),
    hangs ? first.output : play({ ...first.test, omitsArgument: true }),
  ]);
  const byName = Object.fromEntries(Object.keys(PROBES).map((name, index) => [name, probes[index]]));
  const learn = (walks: Probe[]): Style => learnStyle(byName as Probes, walks, withoutFile);

  const draft = learn(straight);
  // A program that does not know a spelling plays the four diagonals alike, whatever else is wrong with them.
  const [asJoined, asHyphenated] = [joined, hyphenated].map(
    (walks) => new Set(walks.map((each) => gameIn(each, draft))).size,
  );
  const walks = [...straight, ...(asHyphenated > asJoined ? hyphenated : joined)];
  const robotPosition = orderOf(start, draft);
  return {
    readings: {
      ...(robotPosition && { robotPosition }),
      ...(asJoined !== asHyphenated && { diagonals: asJoined > asHyphenated ? 'joined' : 'hyphenated' }),
    },
    style: {
      ...learn(walks),
      runsCommands: new Set(straight.map((each) => gameIn(each, draft))).size > 1,
      walksStraight: walks.every((each) => follows(each, draft)),
    } satisfies Style,
  };
}

function gameIn({ test, replay, output }: Probe, style: Style): string {
  const { boards, claims } = read(test, output, style, replay.map);
  return JSON.stringify([boards.map(({ cells }) => cells.join()), claims.map(({ figures }) => figures)]);
}

/** Whether the output follows the game to its last command. */
function follows({ test, replay, output }: Probe, style: Style): boolean {
  const reading = read(test, output, style, replay.map);
  const { stray, reached } = trace(rightPrediction(replay), reading);
  return stray === undefined && reached >= replay.lastStep - 1;
}

/** A program that counts its start from 1 still has an order. */
function orderOf({ test, replay, output }: Probe, style: Style): Readings['robotPosition'] | undefined {
  const reading = read(test, output, style, replay.map);
  const robot = reading.boards.map(({ cells }) => cells.indexOf(ROBOT)).find((index) => index >= 0);
  const orders = ROBOT_POSITION_CHOICES.filter((robotPosition) => {
    const under = { ...test, readings: { ...DEFAULT_READINGS, robotPosition } };
    const placed = replayOf(under).boardAt(0).cells.indexOf(ROBOT);
    if (robot !== undefined) return robot === placed || robot === placed - replay.map.columns - 1;
    return fitOf(under, [], { ...reading, hasBrokenDown: false }) === 'exact';
  });
  return orders.length === 1 ? orders[0] : undefined;
}
