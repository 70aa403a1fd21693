import type { Part } from '../../assignment';

export const PARTS: readonly Part[] = [
  {
    id: 'loading',
    title: 'Loads the world',
    advice:
      'Open the file that input names, read ROWS, COLS and each entry into your board, and write that board to the file that output names, under "Step: 1".',
  },
  {
    id: 'display',
    title: 'Shows the board',
    advice:
      'Write the board to the output file: "Step: 1", a line of column numbers, and then each row on a line, after its number.',
  },
  {
    id: 'rabbit',
    title: 'Rabbit moves',
    advice:
      'Move the rabbit to the free neighbour that is closest to the hole, write the board as the next step, and repeat.',
  },
  {
    id: 'foxes',
    title: 'Foxes move',
    advice:
      'After the rabbit, move each fox, in the order of the file, to the free neighbour that is closest to the rabbit.',
  },
  {
    id: 'ending',
    title: 'Ends the game',
    advice:
      'When the rabbit reaches the hole (#) or a fox reaches the rabbit (@), write that board and the closing message, and return.',
  },
  {
    id: 'errors',
    title: 'The eight errors',
    advice:
      "Check the size and each entry while loading. At the first error, write the handout's message and nothing else.",
  },
];
