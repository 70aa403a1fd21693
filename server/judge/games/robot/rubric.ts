import type { RubricRow } from '../../assignment';

export const RUBRIC: readonly RubricRow[] = [
  { id: 'file', title: 'File name', points: 5 },
  { id: 'constructor', title: 'Constructor', points: 5 },
  { id: 'destructor', title: 'Destructor', points: 5 },
  { id: 'loadRow', title: 'loadRow', points: 5 },
  { id: 'DisplayGameBoard', title: 'DisplayGameBoard', points: 5 },
  { id: 'moveRobot', title: 'moveRobot', points: 5 },
  { id: 'rotateRobot', title: 'rotateRobot', points: 5 },
  { id: 'pickup', title: 'pickup', points: 5 },
  { id: 'play', title: 'play', points: 10 },
  { id: 'extra-credit', title: 'Extra credit', points: 10, isExtraCredit: true },
];
