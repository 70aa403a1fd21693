import { HANDOUT_ERRORS } from '../../../../core/rabbit/errors';
import type { Actor, Placement } from '../../../../core/rabbit/placement';
import type { Suspect } from '../../../assignment';
import { load, type Plan } from '../plan';
import { ENDINGS } from '../compare/read';
import type { Twist } from './mutation';

const SKIPPED_ACTORS: Actor[][] = [['FOX', 'BUSH'], ['FOX'], ['BUSH']];
const SKIPPED_FOR: Placement[][] = [['offBoard', 'cellTaken'], ['offBoard'], ['cellTaken']];

function stopsAt(actors: Actor[], placements: Placement[]): Twist {
  return {
    retell: (story, plan) => {
      const { entries } = load(plan).file;
      if (!entries.some(({ actor, placement }) => actors.includes(actor) && placements.includes(placement)))
        return story;
      // The handout has no message for this, so any will do.
      const mayGoUnseen = story.boards.length === 0;
      return {
        ...story,
        boards: [],
        mayGoUnseen,
        sequel: ({ boards, isCut }) => (boards.length > 0 ? 'no' : isCut ? 'allows' : 'exact'),
      };
    },
  };
}

/** `isMissing` decides what the checks after the loop add to the errors inside it. */
function lastErrorWins(isMissing: (actor: Actor, plan: Plan, hasError: boolean) => boolean): Twist {
  return {
    retell: (story, plan) => {
      if (story.boards.length > 0) return story;
      if (story.message === HANDOUT_ERRORS['illegal-size']) {
        return { ...story, mayGoUnseen: true, sequel: ({ boards }) => (boards.length > 0 ? 'no' : 'allows') };
      }
      const inLoop = load(plan).problems.filter(
        ({ severity, code }) => severity === 'error' && !code.endsWith('-missing'),
      );
      const after = (['rabbit', 'hole', 'fox'] as const)
        .filter((name) => isMissing(name.toUpperCase() as Actor, plan, inLoop.length > 0))
        .map((name) => HANDOUT_ERRORS[`${name}-missing`]);
      return { ...story, message: after.at(-1) ?? inLoop.at(-1)?.message ?? story.message };
    },
  };
}

const isUnmentioned = (wanted: Actor, { entries }: Plan): boolean =>
  !entries.some(({ actor }) => actor === wanted);
const isUnplaced = (wanted: Actor, plan: Plan): boolean =>
  !load(plan).file.entries.some(({ actor, placement }) => actor === wanted && placement === 'placed');

const GOES_ON: Twist = {
  retell: (story) => {
    if (story.boards.length > 0) return story;
    return {
      ...story,
      sequel: ({ boards, messages, isCut }) => {
        if (!messages.includes(story.message ?? '')) return isCut ? 'allows' : 'no';
        return boards.length > 0 || messages.length > 1 ? 'exact' : 'allows';
      },
    };
  },
};

export const LOADING_MISTAKES: Suspect<Twist>[] = [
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
];

export const OUTPUT_MISTAKES: Suspect<Twist>[] = [
  {
    id: 'no-final-step',
    summary:
      'The last board, with # or @, is not written. Display the board once more before the closing message.',
    variants: [Object.values(ENDINGS), [ENDINGS.escape], [ENDINGS.catch]].map(
      (endings: (string | undefined)[]) => ({
        retell: (story) =>
          endings.includes(story.message) ? { ...story, boards: story.boards.slice(0, -1) } : story,
      }),
    ),
  },
  {
    id: 'steps-from-zero',
    summary: 'The steps are counted from 0. The loaded board is step 1.',
    variants: [{ retell: (story) => (story.boards.length > 0 ? { ...story, firstNumber: 0 } : story) }],
  },
];
