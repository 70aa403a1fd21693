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
  beyondFiles: 'crashing without a file and a fixed file name',
  extraCredit: 'Interactive mode',

  unfairness(reason) {
    if (reason.tag === 'oddCommand')
      return `has a command that is not plain: "${reason.command.slice(0, 30)}"`;
    if (reason.tag === 'wrongWidth')
      return `says MAP ${reason.rows} ${reason.said}, but its rows are ${reason.width} wide`;
    return UNFAIRNESS[reason.tag];
  },

  tripping: (reason) =>
    `The handout's own example has that slip. Your program trusts the MAP line, as it may, and so it goes wrong here. Change nothing in the program for this${reason.tag === 'wrongWidth' ? `, and write MAP ${reason.rows} ${reason.width} in the file` : ''}.`,

  readings: {
    rowColumn: 'Your program reads the row first on the ROBOT line.',
    columnRow: 'Your program reads the column first on the ROBOT line.',
    joined: 'Your program reads NORTHEAST, and not NORTH-EAST.',
    hyphenated: 'Your program reads NORTH-EAST, and not NORTHEAST.',
  },
};
