import type { Check } from '../check';
import { BOARD_ALLOCATED } from './board-allocated';
import { BOARD_FREED } from './board-freed';
import { BOARD_PRIVATE } from './board-private';
import { CALLS } from './calls';
import { MEMBERS } from './members';
import { MOVE_RESULT } from './move-result';
import { ROBOT_CLASS } from './robot-class';

export const ROBOT_CHECKS: Check[] = [
  ROBOT_CLASS,
  ...MEMBERS,
  BOARD_PRIVATE,
  BOARD_ALLOCATED,
  BOARD_FREED,
  MOVE_RESULT,
  ...CALLS,
];
