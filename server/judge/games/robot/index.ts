import type { Assignment, Difference, KnownMistake } from '../../assignment';
import { namedCases } from './cases';
import { CATEGORIES, categoriesOf } from './categories';
import { observe } from './compare/observe';
import { mended, openQuestion, type Reason, unfairness } from './fairness';
import { expectedOutput, rightGame } from './game';
import { CALLING_MISTAKES } from './mistakes/calling';
import { COMMAND_MISTAKES } from './mistakes/commands';
import { changesResult } from './mistakes/fit';
import { ENDING_MISTAKES, ITEM_MISTAKES } from './mistakes/items';
import { MOVING_MISTAKES } from './mistakes/moving';
import type { Mutation } from './mistakes/predict';
import { ROTATING_MISTAKES } from './mistakes/rotating';
import { STARTING_MISTAKES } from './mistakes/starting';
import { PARTS } from './parts';
import { randomInput } from './random';
import { RUBRIC, SKILLS } from './rubric';
import { inReadings, tidy, typingFor, withoutDiagonalStart } from './script';
import { simplify } from './simplify';
import { study } from './study';
import { WORDS } from './words';

export const ROBOT_ASSIGNMENT: Assignment<Mutation, Reason> = {
  name: 'robot',
  kind: 'robot',

  namedCases,
  randomInput,
  tidy,
  unfairness,
  openQuestion,
  forEveryReading: withoutDiagonalStart,
  typingFor,
  mended,
  categories: CATEGORIES,
  categoriesOf,
  rightGame,
  expectedOutput,

  signs: /\bRobotGame\b|Gold Left|\bmoveRobot\b|"PICKUP"/i,
  earlySigns: /\bargv\s*\[\s*1\s*\]/,
  boardOwner: 'RobotGame',
  arguments: ['{input}'],

  study,
  inReadings,
  observe,
  attemptsExtraCredit,

  knownMistakes: [
    ...inSkill('starting', STARTING_MISTAKES),
    ...inSkill('moving', MOVING_MISTAKES),
    ...inSkill('rotating', ROTATING_MISTAKES),
    ...inSkill('picking', ITEM_MISTAKES),
    ...inSkill('playing', [...ENDING_MISTAKES, ...COMMAND_MISTAKES]),
  ],
  callingMistakes: CALLING_MISTAKES,
  harmlessVariants: [false, true].flatMap((recounts) =>
    ([undefined, 'afterPickup', 'afterCommand', 'always'] as const).map((checksEnd) => ({
      recounts,
      checksEnd,
    })),
  ),
  changesResult,
  simplify,

  parts: PARTS,
  skills: SKILLS,
  rubric: RUBRIC,
  words: WORDS,
};

function inSkill(skill: string, mistakes: readonly KnownMistake<Mutation>[]): KnownMistake<Mutation>[] {
  return mistakes.map((mistake) => ({ skill, ...mistake }));
}

/** A `cin.get()` or `cin.ignore()` only holds the window open. */
const READS_A_PLAYER = /\bcin\b(?!\s*\.\s*(?:get|ignore|clear|sync)\b)|\bstdin\b|\bscanf/;

/** The code reads from a player. Without code, the run got as far as carrying out a typed command. */
function attemptsExtraCredit(code: string, difference: Difference | undefined): boolean {
  return code ? /interactive/i.test(code) && READS_A_PLAYER.test(code) : (difference?.step ?? 0) > 1;
}
