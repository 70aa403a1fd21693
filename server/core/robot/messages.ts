import { COMPASS } from '../compass';
import { count } from '../wording';
import type { Command } from './command';
import type { Pose, Tally } from './items';
import type { RobotReplay } from './replay';

export function tallyLine({ goldLeft, goldPickedUp, diamondsLeft, diamondsPickedUp }: Tally): string {
  return `Gold Left: ${goldLeft}, Gold Picked Up: ${goldPickedUp}, Diamonds Left: ${diamondsLeft}, Diamonds Picked Up: ${diamondsPickedUp}`;
}

export function resultsLine({ goldPickedUp, diamondsPickedUp }: Tally): string {
  return `You picked up ${goldPickedUp} Gold and ${diamondsPickedUp} Diamonds.`;
}

/** "2,3 facing East" */
export function describePose({ row, column, facing }: Pose): string {
  return `${row},${column} facing ${COMPASS[facing].name}`;
}

/** What the transcript says of a step, before its board: one line, or two. */
export function stepMessage(replay: RobotReplay, step: number): string {
  const { command, event, row, column, facing, moved } = replay.stepAt(step);
  const { name } = COMPASS[facing];
  if (!command) return `Robot is facing ${name} at position ${row},${column}.`;

  switch (event) {
    case 'moved':
      return moveLine(command, name);
    case 'hitEdge':
      return `${moveLine(command, name)}\nERROR: Robot hit the edge of the board after ${count(moved, 'space')}.`;
    case 'badMove':
      return 'ERROR: Move needs a whole number of spaces.';
    case 'rotated':
      return `Command Rotate ${amountText(command)} from ${COMPASS[replay.stepAt(step - 1).facing].name}. Now facing ${name}.`;
    case 'badAngle':
      return `ERROR: Rotate ${amountText(command)} is not a multiple of 45 degrees.`;
    case 'badRotate':
      return 'ERROR: Rotate needs a number of degrees.';
    case 'pickedUp':
      return `Command Pickup at location ${row},${column}.`;
    case 'foundNothing':
      return `Command Pickup at location ${row},${column}.\nNothings to pickup.`;
    case 'quit':
      return 'Command is Quit.';
    default:
      return `Unknown command: ${command.echo}`;
  }
}

function amountText({ echo, amount }: Command): string {
  return echo ?? String(amount);
}

function moveLine(command: Command, facing: string): string {
  const isBackward = command.amount < 0;
  const spaces = count(amountText(command).slice(isBackward ? 1 : 0), 'space');
  return `Command Move ${isBackward ? 'backward' : 'forward'} ${spaces} to the ${facing}.`;
}
