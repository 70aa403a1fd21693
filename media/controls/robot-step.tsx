import type { JSX } from 'preact';
import { describePose, stepMessage } from '../../server/core/robot/messages';
import type { RobotReplay } from '../../server/core/robot/replay';
import { count } from '../../server/core/wording';
import { SKIPPED } from '../presenters/robot';
import type { Session } from '../session';
import { Picture } from './button';
import { RobotPad } from './robot-pad';

/** An unknown command is echoed, and can be as long as its file. */
const LONGEST_MESSAGE = 300;

export function RobotStep({ session, replay }: { session: Session; replay: RobotReplay }): JSX.Element {
  const { step } = session.clock;
  const { tally } = replay.stepAt(step);
  return (
    <section class="card robot" aria-label="Robot" tabIndex={0}>
      <div class="row tally">
        <span class="together">
          <Picture of="gold" />
          <span>
            <strong>{tally.goldPickedUp} Gold</strong> picked up, {tally.goldLeft} left
          </span>
        </span>
        <span class="together">
          <Picture of="diamond" />
          <span>
            <strong>{count(tally.diamondsPickedUp, 'Diamond')}</strong> picked up, {tally.diamondsLeft} left
          </span>
        </span>
      </div>
      {session.takesCommands && <RobotPad session={session} replay={replay} />}
      <p class="sentence">{stepMessage(replay, step).slice(0, LONGEST_MESSAGE)}</p>
      <p class="hint">{reasonFor(replay, step)}</p>
    </section>
  );
}

function reasonFor(replay: RobotReplay, step: number): string {
  const now = replay.stepAt(step);
  const before = replay.stepAt(Math.max(0, step - 1));
  const path = `From ${before.row},${before.column} to ${now.row},${now.column}`;
  switch (now.event) {
    case 'placed':
      return 'Positions are row,column, and count from 0.';
    case 'moved':
      return `${path}.`;
    case 'hitEdge':
      return now.moved === 0
        ? `It stays at ${now.row},${now.column}: the next cell that way is off the board.`
        : `${path}: the edge left room for only ${count(now.moved, 'space')}.`;
    case 'pickedUp': {
      const item = now.tally.goldPickedUp > before.tally.goldPickedUp ? 'gold' : 'a diamond';
      return `It takes ${item}${step === replay.lastStep && replay.ending === 'cleared' ? ', the last item, which ends the game' : ''}.`;
    }
    default:
      return SKIPPED[now.event] ?? `The robot is at ${describePose(now)}.`;
  }
}
