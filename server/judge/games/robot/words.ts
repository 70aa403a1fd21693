import type { Words } from '../../assignment';
import type { Reason } from './fairness';

const UNFAIRNESS = {
  doesNotLoad: 'does not load, and the handout does not say what to do then',
  oddHeader: 'does not start with a plain MAP line of the right size',
  oddMap: 'has more than _, G and D in its map',
  oddStart: 'does not have a plain ROBOT line',
  interactive: 'takes its commands from a player',
  robotPosition: 'depends on whether ROBOT gives the row or the column first',
  noItems: 'has no items, and the handout does not say whether that ends the game',
  noQuit: 'ends without QUIT, which the handout leaves open',
};

export const WORDS: Words<Reason> = {
  landmark: 'a RobotGame class',
  beyondFiles: 'crashing without a file',
  extraCredit: 'Interactive mode',
  unfairness: (reason) =>
    reason.tag === 'oddCommand'
      ? `has a command that is not plain: "${reason.command.slice(0, 30)}"`
      : UNFAIRNESS[reason.tag],
  reading: (_reason, { robotPosition }) =>
    `Your program reads the ${robotPosition === 'columnRow' ? 'column' : 'row'} first on the ROBOT line.`,
};
