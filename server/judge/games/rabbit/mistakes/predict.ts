import type { Board, Position } from '../../../../core/board';
import type { WorldGame } from '../../../../core/game';
import { MAX_WORLD_SIZE } from '../../../../core/limits';
import { positionAt } from '../../../../core/rabbit/chase';
import { History } from '../../../../core/rabbit/history';
import type { Fit } from '../../../assignment';
import { MistakenChase } from './mutated-chase';
import { load, type Plan } from '../plan';
import { ENDINGS, type Reading } from '../compare/read';
import { areaOf, isInside, type Twist, twistsFor } from './mutation';

/** What a program with some twists would print, wording aside. */
export interface Story {
  readonly boards: readonly Board[];
  readonly firstNumber: number;
  /** The error, or who won. */
  readonly message: string | undefined;
  /** In a game that never ends, how many boards come before one repeats. */
  readonly repeatsAfter?: number;
  /** Judges what follows the boards, where that cannot be predicted. */
  readonly sequel?: (reading: Reading) => Fit;
  /** Whether the output can still be right, for all that the sequel is unknown. */
  readonly mayGoUnseen?: boolean;
}

/** A mistaken game that lasts longer than this is as good as endless. */
const LONGEST_GAME = 500;

/** An endless game is told as far as `boardsWanted`. */
export function tell(original: Plan, twists: readonly Twist[], boardsWanted: number): Story {
  const plan = twists.reduce((read, { misread }) => misread?.(read) ?? read, original);
  const story = play(plan, twists, boardsWanted);
  return twists.reduce((told, { retell }) => retell?.(told, plan) ?? told, story);
}

/** For a mistake that reaches outside the array. It shows as a crash, or as a game that should not be played so. */
export function unpredictable(right: Story): Story {
  const sequel = ({ boards, messages, hasCrashed }: Reading): Fit => {
    if (boards.length > 0 || hasCrashed) return 'suggests';
    // A program may mark an actor that it has yet to place with just such a position.
    if (messages[0] === right.message || messages[0]?.includes('missing')) return 'allows';
    // What lies outside the array is seldom a blank.
    return messages[0]?.includes('not empty') ? 'suggests' : 'no';
  };
  return { ...right, boards: [], mayGoUnseen: right.boards.length > 0, sequel };
}

function play(plan: Plan, twists: readonly Twist[], boardsWanted: number): Story {
  const { game, isOutsideArray } = place(plan, twists);
  if (isOutsideArray) return unpredictable(play(plan, [], 0));
  const { world, entries } = game.file;
  if (!world) return refusal(game);

  const overwriters = twists.flatMap((twist) => twist.overwriters ?? []);
  const placed = entries.filter(
    ({ actor, placement }) =>
      placement === 'placed' || (placement === 'cellTaken' && overwriters.includes(actor)),
  );
  const foxes = placed.filter(({ actor }) => actor === 'FOX');
  const chase = new MistakenChase({ ...world, foxes }, placed, plan, twists);
  const history = new History(chase.cells.length);
  const boards: Board[] = [];
  let repeatsAfter: number | undefined;
  for (;;) {
    if (chase.boxedIn !== undefined) {
      return {
        boards,
        firstNumber: 1,
        message: undefined,
        sequel: leaves(positionAt(chase.boxedIn), boards.length),
      };
    }
    boards.push(chase.picture());
    if (chase.ending) return { boards, firstNumber: 1, message: ENDINGS[chase.ending] };
    if (repeatsAfter === undefined && (history.add(chase.cells) || boards.length > LONGEST_GAME)) {
      repeatsAfter = boards.length - 1;
    }
    if (repeatsAfter !== undefined && boards.length >= boardsWanted) {
      return { boards, firstNumber: 1, message: undefined, repeatsAfter };
    }
    chase.rules.playRound(chase);
  }
}

/** A mistake can turn a fair world into one whose error is open: several actors lacking, or every fox skipped. */
function refusal({ error, file }: WorldGame): Story {
  const story = { boards: [], firstNumber: 1, message: error?.message };
  const { rabbit, hole, foxes } = file.layout;
  const lacksSeveral = [rabbit, hole, foxes[0]].filter((actor) => !actor).length > 1;
  const skipsEveryFox = foxes.length === 0 && file.entries.some(({ actor }) => actor === 'FOX');
  if (!error?.code.endsWith('-missing') || !(lacksSeveral || skipsEveryFox)) return story;
  return { ...story, sequel: ({ messages }) => (messages.join() === error.message ? 'exact' : 'allows') };
}

/** Entries that the program would refuse are moved off the board, and the board grows to take the others. */
function place(plan: Plan, twists: readonly Twist[]): { game: WorldGame; isOutsideArray: boolean } {
  const isLegal = (size: number): boolean => size >= 1 && size <= MAX_WORLD_SIZE;
  if (!twists.some((twist) => twist.placeable) || !isLegal(plan.rows) || !isLegal(plan.columns)) {
    return { game: load(plan), isOutsideArray: false };
  }
  let isOutsideArray = false;
  const entries = plan.entries.map((entry) => {
    const placeable = twistsFor(entry.actor, twists).find((twist) => twist.placeable)?.placeable ?? areaOf;
    if (!isInside(placeable(plan), entry.row, entry.column)) return { ...entry, row: 0 };
    isOutsideArray ||= !isLegal(entry.row) || !isLegal(entry.column);
    return entry;
  });
  return { game: load({ rows: MAX_WORLD_SIZE, columns: MAX_WORLD_SIZE, entries }), isOutsideArray };
}

function leaves({ row, column }: Position, index: number): Story['sequel'] {
  return ({ boards, hasCrashed }) => {
    const symbolIn = ({ cells, columns }: Board): number => cells[(row - 1) * columns + column - 1];
    if (!boards[index]) return hasCrashed ? 'suggests' : 'no';
    return symbolIn(boards[index]) === symbolIn(boards[index - 1]) ? 'allows' : 'suggests';
  };
}
