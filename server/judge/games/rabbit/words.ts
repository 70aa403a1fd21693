import { MAX_FOXES } from '../../../core/limits';
import type { Words } from '../../assignment';
import type { Reason } from './fairness';

export const WORDS: Words<Reason> = {
  landmark: 'a rabbit() function',
  beyondFiles:
    'writing to cout, calling exit(), keeping state between calls, a fixed file name and appending to the output',

  unfairness(reason) {
    switch (reason.tag) {
      case 'oddHeader':
        return 'does not start with ROWS and COLS in capitals, each with a plain number';
      case 'oddEntry':
        return `has an entry that is not a keyword in capitals and two plain numbers: "${reason.entry.slice(0, 30)}"`;
      case 'sizeZero':
        return 'has a size of 0, which the handout neither allows nor forbids';
      case 'secondActor':
        return 'has a second RABBIT or HOLE, which the handout leaves open';
      case 'tooManyFoxes':
        return `has more than ${MAX_FOXES} foxes, which the handout leaves open`;
      case 'severalMissing':
        return 'lacks several actors, and the handout does not say which to report';
      case 'allFoxesSkipped':
        return 'has only foxes that are skipped, and the handout does not say whether they count';
      case 'endless':
        return 'never ends';
      case 'undecided':
        return `has not ended after ${reason.steps} steps`;
      case 'blockedActor':
        return `depends on whether a blocked ${reason.actor} moves or waits, at step ${reason.step}`;
    }
  },

  readings: {
    moves: 'In your program, an actor with no closer free cell moves on to the best there is.',
    stays: 'In your program, an actor with no closer free cell waits.',
  },
};
