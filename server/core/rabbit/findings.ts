import type { Problems } from '../problem';
import type { Settings } from '../settings';
import type { Span } from '../text';
import { outcomeSummary } from './print';
import { RabbitReplay } from './replay';
import { rabbitRules } from './rules';

export function reportNoWinner({ outcome, lastStep }: RabbitReplay, at: Span, problems: Problems): void {
  if (outcome.kind === 'endless') {
    const message = `This game never ends: step ${lastStep} repeats step ${outcome.repeats}. Your program may run for ever on it.`;
    problems.report('never-ends', at, message);
  } else if (outcome.kind === 'undecided') {
    const message = `Nobody has won after ${lastStep} steps, where the step limit stops the game. It may never end.`;
    problems.report('undecided', at, message);
  }
}

export function reportOtherReading(
  replay: RabbitReplay,
  at: Span,
  settings: Settings,
  problems: Problems,
): void {
  const blockedActor = settings.blockedActor === 'moves' ? 'stays' : 'moves';
  const other = new RabbitReplay(replay.world, rabbitRules({ blockedActor }), settings.stepLimit);
  if (winnerOf(other) === winnerOf(replay)) return;

  const message =
    'The handout does not say whether a blocked actor moves or stays, and here it matters. ' +
    `With blockedActor set to "${blockedActor}": ${outcomeSummary(other)}.`;
  problems.report('depends-on-blocked-actor', at, message);
}

function winnerOf({ outcome }: RabbitReplay): string {
  return outcome.kind === 'escape' || outcome.kind === 'catch' ? outcome.kind : 'nobody';
}
