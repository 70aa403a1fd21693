import type { Problems } from '../problem';
import type { Settings } from '../settings';
import type { WorldFile } from './parse';
import { keywordOf } from './placement';
import { outcomeSummary } from './print';
import { RabbitReplay } from './replay';
import { rabbitRules } from './rules';

/** What only playing the game can show. All of it is reported on the RABBIT entry. */
export function reportRabbitFindings(
  file: WorldFile,
  replay: RabbitReplay,
  settings: Settings,
  problems: Problems,
): void {
  if (!file.world) return;
  const at = keywordOf(file.world.rabbit);
  const { outcome, lastStep } = replay;

  if (outcome.kind === 'endless') {
    const message = `This game never ends: step ${lastStep} repeats step ${outcome.repeats}. Your program may run for ever on it.`;
    problems.report('never-ends', at, message);
  } else if (outcome.kind === 'undecided') {
    const message = `Nobody has won after ${lastStep} steps, where the step limit stops the game. It may never end.`;
    problems.report('undecided', at, message);
  }

  const blockedActor = settings.blockedActor === 'moves' ? 'stays' : 'moves';
  const other = new RabbitReplay(file.world, rabbitRules({ blockedActor }), settings.stepLimit);
  if (winnerOf(other) !== winnerOf(replay)) {
    const message =
      'The handout does not say whether a blocked actor moves or stays, and here it matters. ' +
      `With blockedActor set to "${blockedActor}": ${outcomeSummary(other)}.`;
    problems.report('depends-on-blocked-actor', at, message);
  }
}

function winnerOf({ outcome }: RabbitReplay): string {
  return outcome.kind === 'escape' || outcome.kind === 'catch' ? outcome.kind : 'nobody';
}
