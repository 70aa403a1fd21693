import type { RubricRow, Skill } from '../../assignment';

export const RUBRIC: readonly RubricRow[] = [
  { id: 'file', title: 'File name', points: 5, isOfCalling: true },
  {
    id: 'constructor',
    title: 'Constructor',
    points: 5,
    requirements: /robot-class|member-constructor|board-private|board-allocated/,
  },
  { id: 'destructor', title: 'Destructor', points: 5, requirements: /member-destructor|board-freed/ },
  { id: 'loadRow', title: 'loadRow', points: 5, requirements: /load-row/ },
  { id: 'DisplayGameBoard', title: 'DisplayGameBoard', points: 5, requirements: /display/ },
  { id: 'moveRobot', title: 'moveRobot', points: 5, requirements: /member-move|move-result/ },
  { id: 'rotateRobot', title: 'rotateRobot', points: 5, requirements: /member-rotate/ },
  { id: 'pickup', title: 'pickup', points: 5, requirements: /member-pickup/ },
  { id: 'play', title: 'play', points: 10, requirements: /-play/ },
  { id: 'extra-credit', title: 'Extra credit', points: 10, isExtraCredit: true },
];

export const SKILLS: readonly Skill[] = [
  { id: 'opening', part: 'file', row: 'file', causes: ['file-name'], isAllOrNothing: true },
  { id: 'no-argument', part: 'file', row: 'file', causes: ['no-argument'], isAllOrNothing: true },
  { id: 'allocating', part: 'board', row: 'constructor' },
  { id: 'showing', part: 'board', row: 'DisplayGameBoard' },
  { id: 'loading', part: 'board', row: 'loadRow' },
  { id: 'starting', part: 'board', row: 'loadRow' },
  {
    id: 'freeing',
    part: 'board',
    row: 'destructor',
    causes: ['boardLeak', 'doubleFree', 'wrongDelete'],
    takesLateFaults: true,
    isAllOrNothing: true,
  },
  { id: 'moving', part: 'commands', row: 'moveRobot' },
  { id: 'rotating', part: 'commands', row: 'rotateRobot' },
  { id: 'picking', part: 'commands', row: 'pickup' },
  { id: 'playing', part: 'commands', row: 'play', causes: ['hang', 'flood'] },
  { id: 'interactive', part: 'interactive', row: 'extra-credit' },
];
