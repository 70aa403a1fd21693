import type { KnownMistake } from '../../../assignment';
import type { Mutation } from './predict';

/** The swapped forms are for a program whose order could not be found. */
export const STARTING_MISTAKES: KnownMistake<Mutation>[] = [
  {
    id: 'start-counted-from-one',
    summary: "The ROBOT line's numbers are counted from 1. They count from 0, so use them as they are.",
    variants: [{ startsAt: ({ row, column }) => ({ row: row - 1, column: column - 1 }) }],
    partialVariants: [{ startsAt: ({ row, column }) => ({ row: column - 1, column: row - 1 }) }],
  },
  {
    id: 'start-number-ignored',
    summary:
      "The robot's start does not use both numbers of the ROBOT line. One is its row, and the other its column.",
    variants: [
      { startsAt: ({ row }) => ({ row, column: 0 }) },
      { startsAt: ({ column }) => ({ row: 0, column }) },
      { startsAt: () => ({ row: 0, column: 0 }) },
    ],
    partialVariants: [
      { startsAt: ({ row }) => ({ row, column: row }) },
      { startsAt: ({ column }) => ({ row: column, column }) },
      { startsAt: ({ column }) => ({ row: column, column: 0 }) },
      { startsAt: ({ row }) => ({ row: 0, column: row }) },
    ],
  },
];
