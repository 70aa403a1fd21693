import type { RobotFileGame, WorldGame } from '../core/game';
import { outcomeSummary } from '../core/rabbit/print';
import { resultsLine } from '../core/robot/messages';
import { count } from '../core/wording';
import { COMMANDS } from './commands';
import type { CodeLens } from './protocol';
import { rangeOf, type Source } from './source';

const RUN = 'gridworld.runSimulation';
const PREVIEW = 'gridworld.openPreview';

export function codeLenses({ document, game, client }: Source): CodeLens[] {
  if (game.kind === 'none') return [];
  const { start } = game.file.header;
  const lens = (title: string, command: string, argument: string): CodeLens => ({
    range: rangeOf(document, { start, end: start }),
    command: { title, command, arguments: [argument] },
  });
  const outcome = outcomeOf(game);
  const hasBoard = client.hasCommand(RUN) && client.hasCommand(PREVIEW);
  return hasBoard
    ? [lens('Run simulation', RUN, document.uri), lens(outcome, PREVIEW, document.uri)]
    : [lens(outcome, COMMANDS.showOutcome, outcome)];
}

// A lens title renders $(icon) names, so it never quotes the file.
function outcomeOf(game: WorldGame | RobotFileGame): string {
  if (!game.replay) return game.kind === 'world' && game.error ? game.error.message : 'The map does not load';
  if (game.kind === 'world') return outcomeSummary(game.replay);

  const { tally } = game.replay.stepAt(game.replay.lastStep);
  const left = tally.goldLeft + tally.diamondsLeft;
  if (game.file.header.isInteractive) return `Interactive: ${count(left, 'item')} to pick up`;
  return `${resultsLine(tally)} ${left === 0 ? 'Nothing is left' : `${count(left, 'item')} left`}.`;
}
