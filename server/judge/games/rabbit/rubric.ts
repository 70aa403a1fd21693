import type { RubricRow } from '../../assignment';

export const RUBRIC: readonly RubricRow[] = [
  { id: 'loading', title: 'Loading and the eight errors', points: 25 },
  { id: 'rabbit', title: "The rabbit's moves", points: 20 },
  { id: 'foxes', title: "The foxes' moves", points: 20 },
  { id: 'output', title: 'Ending and output', points: 15 },
  { id: 'requirements', title: 'Requirements on the code', points: 20 },
];
