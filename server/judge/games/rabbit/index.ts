import type { Assignment } from '../../assignment';
import { namedCases } from './cases';
import { CATEGORIES, categoriesOf } from './categories';
import { observe } from './compare/observe';
import { withScreenOutput } from './compare/screen';
import { openQuestion, type Reason, tidy, unfairness } from './fairness';
import { expectedOutput, rightGame } from './game';
import { BOUNDS_MISTAKES } from './mistakes/bounds';
import { CALLING_MISTAKES } from './mistakes/calling';
import { DISTANCE_MISTAKES } from './mistakes/distance';
import { changesResult } from './mistakes/fit';
import { HARMLESS_VARIANTS } from './mistakes/harmless';
import { LOADING_MISTAKES, OUTPUT_MISTAKES } from './mistakes/loading';
import { MOVING_MISTAKES } from './mistakes/moving';
import type { Mutation } from './mistakes/mutation';
import { PARTS } from './parts';
import { randomInput } from './random';
import { RUBRIC, SKILLS } from './rubric';
import { simplify } from './simplify';
import { study } from './study';
import { WORDS } from './words';

export const RABBIT_ASSIGNMENT: Assignment<Mutation, Reason> = {
  name: 'rabbit',
  kind: 'world',

  namedCases,
  randomInput,
  tidy,
  unfairness,
  openQuestion,
  categories: CATEGORIES,
  categoriesOf,
  rightGame,
  expectedOutput,

  signs: /\bvoid\s+rabbit\s*\(|"rabbit\.h"|Rabbit got away|Foxes got the/i,
  earlySigns: /\bofstream\b|"(ROWS|FOX|HOLE|BUSH)"/,
  entryFunction: {
    name: 'rabbit',
    signature: 'void rabbit(string input, string output)',
    definition: /(?<![.:>\w])rabbit\s*\([^;{}()]*\)[\s\w>-]*\{/,
  },
  arguments: ['{input}', '{output}'],

  study,
  inReadings: (test, readings) => ({ ...test, readings }),
  observe,
  withScreenOutput,

  knownMistakes: [
    ...DISTANCE_MISTAKES,
    ...MOVING_MISTAKES,
    ...BOUNDS_MISTAKES,
    ...LOADING_MISTAKES,
    ...OUTPUT_MISTAKES,
  ],
  callingMistakes: CALLING_MISTAKES,
  harmlessVariants: HARMLESS_VARIANTS,
  changesResult,
  simplify,

  parts: PARTS,
  skills: SKILLS,
  rubric: RUBRIC,
  words: WORDS,
};
