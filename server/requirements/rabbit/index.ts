import type { Check } from '../check';
import { BOARD_ARRAY } from './board-array';
import { FOX_ARRAY } from './fox-array';
import { FUNCTIONS } from './functions';
import { NO_CLASSES } from './no-classes';
import { NO_EXIT } from './no-exit';
import { NO_GLOBALS } from './no-globals';
import { NO_POINTERS } from './no-pointers';
import { RABBIT_DECLARED } from './rabbit-declared';
import { RABBIT_DEFINED } from './rabbit-defined';

/** In the handout's order. */
export const RABBIT_CHECKS: Check[] = [
  RABBIT_DECLARED,
  RABBIT_DEFINED,
  BOARD_ARRAY,
  FOX_ARRAY,
  FUNCTIONS,
  NO_CLASSES,
  NO_POINTERS,
  NO_GLOBALS,
  NO_EXIT,
];
