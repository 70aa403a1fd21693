import { causeAt, type Problems } from '../problem';
import { count } from '../wording';
import type { RobotFile } from './parse';
import type { RobotReplay } from './replay';

/** What only playing the game can show. */
export function reportRobotFindings(file: RobotFile, replay: RobotReplay, problems: Problems): void {
  const { commands } = file;
  reportMishaps(replay, problems);

  const last = replay.stepAt(replay.lastStep).command ?? file.robot;
  if (!last) return;
  if (replay.ending === 'inputEnded') {
    problems.report(
      'quit-missing',
      last,
      'QUIT is missing: the commands end while the game is still running.',
    );
  }

  const deadEnd = commands.length - (commands.last?.kind === 'QUIT' ? 1 : 0);
  if (replay.lastStep < deadEnd) {
    const dead = { start: commands.at(replay.lastStep).start, end: commands.at(deadEnd - 1).end };
    const cause = causeAt(
      last,
      replay.ending === 'quit' ? 'the game ends here' : 'this takes the last item, which ends the game',
    );
    const subject = deadEnd - replay.lastStep === 1 ? 'This command never runs' : 'These commands never run';
    problems.report('after-end', dead, `${subject}: the game is already over.`, cause);
  }
}

function reportMishaps(replay: RobotReplay, problems: Problems): void {
  const { commands, lastStep } = replay;
  // Messages are made at once or never, so two functions serve for all the steps.
  let step = 1;
  const atEdge = (): string => edgeMessage(replay, step);
  const onBlank = (): string => blankMessage(replay, step);
  for (; step <= lastStep; step++) {
    const event = replay.eventAt(step);
    if (event === 'hitEdge') problems.report('hits-edge', commands.at(step - 1), atEdge);
    else if (event === 'foundNothing') problems.report('nothing-to-pick-up', commands.at(step - 1), onBlank);
  }
}

function edgeMessage(replay: RobotReplay, step: number): string {
  const { row, column, moved } = replay.stepAt(step);
  return `The robot meets the edge after ${count(moved, 'space')}, and stops at ${row},${column}.`;
}

function blankMessage(replay: RobotReplay, step: number): string {
  const { row, column } = replay.stepAt(step);
  return `There is nothing to pick up at ${row},${column}.`;
}
