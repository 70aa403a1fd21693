import type { Assignment, Difference } from '../../assignment';
import { namedCases } from './cases';
import { CATEGORIES, categoriesOf } from './categories';
import { changesResult, observe } from './compare/observe';
import { otherReading, type Reason, unfairness } from './fairness';
import { expectedOutput, rightGame } from './game';
import { CALLING_MISTAKES } from './mistakes/calling';
import { COMMAND_MISTAKES, ITEM_MISTAKES } from './mistakes/items';
import { MOVING_MISTAKES } from './mistakes/moving';
import type { Mutation } from './mistakes/predict';
import { randomInput } from './random';
import { tidy } from './script';
import { simplify } from './simplify';
import { WORDS } from './words';

export const ROBOT_ASSIGNMENT: Assignment<Mutation, Reason> = {
  name: 'robot',
  kind: 'robot',

  namedCases,
  randomInput,
  tidy,
  unfairness,
  categories: CATEGORIES,
  categoriesOf,
  rightGame,
  expectedOutput,

  signs: /\bRobotGame\b|Gold Left|\bmoveRobot\b|"PICKUP"/i,
  boardOwner: 'RobotGame',
  arguments: ['{input}'],

  observe,
  otherReading,
  attemptsExtraCredit,

  knownMistakes: [...MOVING_MISTAKES, ...ITEM_MISTAKES, ...COMMAND_MISTAKES],
  callingMistakes: CALLING_MISTAKES,
  harmlessVariants: [false, true].flatMap((recounts) =>
    ([undefined, 'afterPickup', 'afterCommand', 'always'] as const).map((checksEnd) => ({
      recounts,
      checksEnd,
    })),
  ),
  changesResult,
  simplify,

  words: WORDS,
};

/** The code reads from a player, or the run got as far as carrying out a typed command. */
function attemptsExtraCredit(code: string, difference: Difference | undefined): boolean {
  const obeysCommands =
    difference !== undefined && (difference.kind === 'format' || (difference.step ?? 0) > 1);
  return obeysCommands || (/interactive/i.test(code) && /\b(cin|stdin)\b/.test(code));
}
