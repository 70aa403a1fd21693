import type { RubricRow, Skill } from '../../assignment';

export const RUBRIC: readonly RubricRow[] = [
  { id: 'loading', title: 'Loading and the eight errors', points: 25 },
  { id: 'rabbit', title: "The rabbit's moves", points: 20 },
  { id: 'foxes', title: "The foxes' moves", points: 20 },
  { id: 'output', title: 'Ending and output', points: 15 },
  { id: 'requirements', title: 'Requirements on the code', points: 20, requirements: /./ },
];

export const SKILLS: readonly Skill[] = [
  { id: 'loading', part: 'loading', row: 'loading', weight: 2 },
  { id: 'errors', part: 'errors', row: 'loading', weight: 3 },
  { id: 'rabbit', part: 'rabbit', row: 'rabbit' },
  { id: 'foxes', part: 'foxes', row: 'foxes' },
  { id: 'display', part: 'display', row: 'output', weight: 2 },
  { id: 'ending', part: 'ending', row: 'output', weight: 2, causes: ['exit'] },
  {
    id: 'files',
    part: 'display',
    row: 'output',
    causes: ['file-name', 'stale-output', 'cout'],
    isAllOrNothing: true,
  },
  {
    id: 'returning',
    part: 'ending',
    row: 'output',
    causes: ['state'],
    takesLateFaults: true,
    isAllOrNothing: true,
  },
];
