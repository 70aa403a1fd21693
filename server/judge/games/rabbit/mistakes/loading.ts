import type { Board } from '../../../../core/board';
import { HANDOUT_ERRORS } from '../../../../core/rabbit/errors';
import type { Actor, Placement } from '../../../../core/rabbit/placement';
import { CAUGHT, ESCAPED, FOX, HOLE, RABBIT } from '../../../../core/rabbit/world';
import type { KnownMistake } from '../../../assignment';
import { ENDINGS } from '../compare/read';
import { load, type Placing, type Plan } from '../plan';
import type { Mutation } from './mutation';

const SKIPPED_ACTORS: Actor[][] = [['FOX', 'BUSH'], ['FOX'], ['BUSH']];
const SKIPPED_FOR: Placement[][] = [['offBoard', 'cellTaken'], ['offBoard'], ['cellTaken']];

function stopsAt(actors: Actor[], placements: Placement[]): Mutation {
  return {
    amend: (prediction, plan) => {
      const { entries } = load(plan).file;
      if (!entries.some(({ actor, placement }) => actors.includes(actor) && placements.includes(placement)))
        return prediction;
      // The handout has no message for this, so any will do.
      const mayGoUnseen = prediction.boards.length === 0;
      return {
        ...prediction,
        boards: [],
        mayGoUnseen,
        fitOfRest: ({ boards, isCut }) => (boards.length > 0 ? 'no' : isCut ? 'allows' : 'exact'),
      };
    },
  };
}

/** `isMissing` decides what the checks after the loop add to the errors inside it. */
function lastErrorWins(isMissing: (actor: Actor, plan: Plan, hasError: boolean) => boolean): Mutation {
  return {
    amend: (prediction, plan) => {
      if (prediction.boards.length > 0) return prediction;
      if (prediction.message === HANDOUT_ERRORS['illegal-size']) {
        return {
          ...prediction,
          mayGoUnseen: true,
          fitOfRest: ({ boards }) => (boards.length > 0 ? 'no' : 'allows'),
        };
      }
      const inLoop = load(plan).problems.filter(
        ({ severity, code }) => severity === 'error' && !code.endsWith('-missing'),
      );
      const after = (['rabbit', 'hole', 'fox'] as const)
        .filter((name) => isMissing(name.toUpperCase() as Actor, plan, inLoop.length > 0))
        .map((name) => HANDOUT_ERRORS[`${name}-missing`]);
      return { ...prediction, message: after.at(-1) ?? inLoop.at(-1)?.message ?? prediction.message };
    },
  };
}

const isUnmentioned = (wanted: Actor, { entries }: Plan): boolean =>
  !entries.some(({ actor }) => actor === wanted);
const isUnplaced = (wanted: Actor, plan: Plan): boolean =>
  !load(plan).file.entries.some(({ actor, placement }) => actor === wanted && placement === 'placed');

const GOES_ON: Mutation = {
  amend: (prediction) => {
    if (prediction.boards.length > 0) return prediction;
    return {
      ...prediction,
      fitOfRest: ({ boards, messages, isCut }) => {
        if (!messages.includes(prediction.message ?? '')) return isCut ? 'allows' : 'no';
        return boards.length > 0 || messages.length > 1 ? 'exact' : 'allows';
      },
    };
  },
};

/** The last read fails and changes nothing, so a position that has been made 0-based is lowered again. */
function repeatsLast(shift: number): Mutation {
  const again = ({ actor, row, column }: Placing): Placing => ({
    actor,
    row: row - shift,
    column: column - shift,
  });
  return {
    misread: (plan) => ({ ...plan, entries: [...plan.entries, ...plan.entries.slice(-1).map(again)] }),
  };
}

export const LOADING_MISTAKES: KnownMistake<Mutation>[] = [
  {
    id: 'bad-entry-overwrites',
    summary: 'A FOX or BUSH is placed on a cell that is already taken. Such an entry is skipped.',
    variants: SKIPPED_ACTORS.map((overwriters) => ({ overwriters })),
  },
  {
    id: 'bad-entry-fatal',
    summary: 'A FOX or BUSH that cannot be placed stops the game. It is no error: skip it and go on.',
    variants: SKIPPED_ACTORS.flatMap((actors) =>
      SKIPPED_FOR.map((placements) => stopsAt(actors, placements)),
    ),
  },
  {
    id: 'last-error-wins',
    summary: 'A later error replaces the first. Stop loading at the first error, and report that one.',
    variants: [
      lastErrorWins((actor, plan, hasError) => !hasError && isUnmentioned(actor, plan)),
      lastErrorWins(isUnmentioned),
      lastErrorWins(isUnplaced),
    ],
    partialVariants: (['RABBIT', 'HOLE', 'FOX'] as const).map((careless) =>
      lastErrorWins((actor, plan, hasError) => (actor === careless || !hasError) && isUnplaced(actor, plan)),
    ),
  },
  {
    id: 'goes-on-after-error',
    summary: 'The program goes on after an error. Write the first error, and nothing else.',
    variants: [GOES_ON],
  },
  {
    id: 'last-entry-twice',
    summary:
      'The last entry is taken twice, as in a loop on !in.eof(). Test the read itself: while (in >> word >> row >> column).',
    variants: [repeatsLast(0)],
    partialVariants: [repeatsLast(1)],
  },
  {
    id: 'last-entry-lost',
    summary:
      'The last entry of the file is never placed. Test the read itself: while (in >> word >> row >> column).',
    variants: [{ misread: (plan) => ({ ...plan, entries: plan.entries.slice(0, -1) }) }],
  },
];

function lastDrawnAs(...pairs: [right: number, drawn: number][]): Mutation {
  const drawn = new Map(pairs);
  const redraw = (board: Board): Board => ({
    ...board,
    cells: board.cells.map((cell) => drawn.get(cell) ?? cell),
  });
  return {
    amend: ({ boards, ...rest }) => ({
      ...rest,
      boards: [...boards.slice(0, -1), ...boards.slice(-1).map(redraw)],
    }),
  };
}

export const OUTPUT_MISTAKES: KnownMistake<Mutation>[] = [
  {
    id: 'no-final-step',
    summary:
      'The last board, with # or @, is not written. Display the board once more before the closing message.',
    variants: [Object.values(ENDINGS), [ENDINGS.escape], [ENDINGS.catch]].map(
      (endings: (string | undefined)[]) => ({
        amend: (prediction) =>
          endings.includes(prediction.message)
            ? { ...prediction, boards: prediction.boards.slice(0, -1) }
            : prediction,
      }),
    ),
  },
  {
    id: 'wrong-last-symbol',
    summary:
      'The last board does not mark how the game ends. Write # where the rabbit is home, and @ where it is caught.',
    variants: [
      ...[RABBIT, HOLE, CAUGHT].map((symbol) => lastDrawnAs([ESCAPED, symbol])),
      ...[FOX, RABBIT, ESCAPED].map((symbol) => lastDrawnAs([CAUGHT, symbol])),
    ],
    partialVariants: [
      lastDrawnAs([ESCAPED, RABBIT], [CAUGHT, FOX]),
      lastDrawnAs([ESCAPED, CAUGHT], [CAUGHT, ESCAPED]),
    ],
  },
  {
    id: 'steps-from-zero',
    summary: 'The steps are counted from 0. The loaded board is step 1.',
    variants: [
      {
        amend: (prediction) =>
          prediction.boards.length > 0 ? { ...prediction, firstNumber: 0 } : prediction,
      },
    ],
  },
];
