import type { Difference } from '../assignment';

/** An output that is not empty, and in which no board is found. Its game may well be right. */
export const UNREADABLE: Difference = {
  kind: 'unreadable',
  cause: 'unreadable',
  isUnrecognised: true,
  message: 'No board was found in the output, so the game could not be checked.',
  reason: 'A board is read where each of its rows has a line of its own, with one symbol for each cell.',
};
