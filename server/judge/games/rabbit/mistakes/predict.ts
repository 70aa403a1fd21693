import type { Board, Position } from '../../../../core/board';
import type { WorldGame } from '../../../../core/game';
import { MAX_WORLD_SIZE } from '../../../../core/limits';
import { positionAt } from '../../../../core/rabbit/chase';
import { History } from '../../../../core/rabbit/history';
import type { Fit } from '../../../assignment';
import { oncePer, oncePerText } from '../../../once';
import { ENDINGS, type Reading } from '../compare/read';
import { load, type Plan } from '../plan';
import { MutatedChase } from './mutated-chase';
import { areaOf, isInside, type Mutation, mutationsFor } from './mutation';
import type { Prediction } from './prediction';

/** A mistaken game that lasts longer than this is as good as endless. */
const LONGEST_GAME = 500;

/** An endless game is predicted as far as `boardsWanted`. */
export function predict(original: Plan, mutations: readonly Mutation[], boardsWanted: number): Prediction {
  const plan = mutations.reduce((read, { misread }) => misread?.(read) ?? read, original);
  const prediction = play(plan, mutations, boardsWanted);
  return mutations.reduce((predicted, { amend }) => amend?.(predicted, plan) ?? predicted, prediction);
}

/** For a mistake that reaches outside the array. It shows as a crash, or as a game that should not be played so. */
export function unpredictable(right: Prediction): Prediction {
  const fitOfRest = ({ boards, messages, hasCrashed }: Reading): Fit => {
    if (boards.length > 0 || hasCrashed) return 'suggests';
    // A program may mark an actor that it has yet to place with just such a position.
    if (messages[0] === right.message || messages[0]?.includes('missing')) return 'allows';
    // What lies outside the array is seldom a blank.
    return messages[0]?.includes('not empty') ? 'suggests' : 'no';
  };
  return { ...right, boards: [], mayGoUnseen: right.boards.length > 0, fitOfRest };
}

function play(plan: Plan, mutations: readonly Mutation[], boardsWanted: number): Prediction {
  const { game, isOutsideArray } = place(plan, mutations);
  if (isOutsideArray) return unpredictable(play(plan, [], 0));
  const { world, entries } = game.file;
  if (!world) return refusal(game);

  const overwriters = mutations.flatMap((mutation) => mutation.overwriters ?? []);
  const placed = entries.filter(
    ({ actor, placement }) =>
      placement === 'placed' || (placement === 'cellTaken' && overwriters.includes(actor)),
  );
  const foxes = placed.filter(({ actor }) => actor === 'FOX');
  const chase = new MutatedChase({ ...world, foxes }, placed, plan, mutations);
  const history = new History(chase.cells.length);
  const boards: Board[] = [];
  let repeatsAfter: number | undefined;
  let soundBoards: number | undefined;
  for (;;) {
    if (chase.boxedIn !== undefined) {
      return {
        boards,
        soundBoards,
        firstNumber: 1,
        message: undefined,
        fitOfRest: leaves(positionAt(chase.boxedIn), boards.length),
      };
    }
    if (chase.hasLeftArray) {
      const fitOfRest = ({ hasCrashed }: Reading): Fit => (hasCrashed ? 'suggests' : 'allows');
      return { boards, soundBoards, firstNumber: 1, message: undefined, fitOfRest };
    }
    boards.push(chase.picture());
    if (!chase.ending && !chase.isSound()) soundBoards ??= boards.length;
    if (chase.ending) return { boards, soundBoards, firstNumber: 1, message: ENDINGS[chase.ending] };
    if (repeatsAfter === undefined && (history.add(chase.cells) || boards.length > LONGEST_GAME)) {
      repeatsAfter = boards.length - 1;
    }
    if (repeatsAfter !== undefined && boards.length >= boardsWanted) {
      return { boards, soundBoards, firstNumber: 1, message: undefined, repeatsAfter };
    }
    chase.rules.playRound(chase);
  }
}

/** A mistake can turn a fair world into one whose error is open: several actors lacking, or every fox skipped. */
function refusal({ error, file }: WorldGame): Prediction {
  const prediction = { boards: [], firstNumber: 1, message: error?.message };
  const { rabbit, hole, foxes } = file.layout;
  const lacksSeveral = [rabbit, hole, foxes[0]].filter((actor) => !actor).length > 1;
  const skipsEveryFox = foxes.length === 0 && file.entries.some(({ actor }) => actor === 'FOX');
  if (!error?.code.endsWith('-missing') || !(lacksSeveral || skipsEveryFox)) return prediction;
  return {
    ...prediction,
    fitOfRest: ({ messages }) => (messages.join() === error.message ? 'exact' : 'allows'),
  };
}

/** Entries that the program would refuse are moved off the board, and the board grows to take the others. */
function place(plan: Plan, mutations: readonly Mutation[]): { game: WorldGame; isOutsideArray: boolean } {
  const isLegal = (size: number): boolean => size >= 1 && size <= MAX_WORLD_SIZE;
  if (!mutations.some((mutation) => mutation.placeable) || !isLegal(plan.rows) || !isLegal(plan.columns)) {
    return { game: load(plan), isOutsideArray: false };
  }
  let isOutsideArray = false;
  const accepted = plan.entries.map((entry) => {
    const placeable =
      mutationsFor(entry.actor, mutations).find((mutation) => mutation.placeable)?.placeable ?? areaOf;
    if (!isInside(placeable(plan), entry.row, entry.column)) return false;
    isOutsideArray ||= !isLegal(entry.row) || !isLegal(entry.column);
    return true;
  });
  return { game: loadAccepted(plan)(accepted.map(Number).join('')), isOutsideArray };
}

/** By a digit for each entry, 1 if it is accepted. Most mistakes accept the same ones. */
const loadAccepted = oncePer((plan: Plan) =>
  oncePerText((digits) => {
    const entries = plan.entries.map((entry, index) =>
      digits[index] === '1' ? entry : { ...entry, row: 0 },
    );
    return load({ rows: MAX_WORLD_SIZE, columns: MAX_WORLD_SIZE, entries });
  }),
);

function leaves({ row, column }: Position, index: number): Prediction['fitOfRest'] {
  return ({ boards, hasCrashed }) => {
    const symbolIn = ({ cells, columns }: Board): number => cells[(row - 1) * columns + column - 1];
    if (!boards[index]) return hasCrashed ? 'suggests' : 'no';
    return symbolIn(boards[index]) === symbolIn(boards[index - 1]) ? 'allows' : 'suggests';
  };
}
