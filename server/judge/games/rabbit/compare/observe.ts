import type { Board } from '../../../../core/board';
import type { WorldGame } from '../../../../core/game';
import type { Case, Difference, Observation, Output, Standing } from '../../../assignment';
import { squash } from '../../../compare/grids';
import { differingLines } from '../../../compare/lines';
import { once } from '../../../once';
import { expectedOutput, gameOf } from '../game';
import { fitOf } from '../mistakes/fit';
import type { Mutation } from '../mistakes/mutation';
import { inError, inPlay, skillsAsked } from './logic';
import { read, type Reading } from './read';

export function observe(test: Case, output: Output): Observation<Mutation> {
  const game = once(() => gameOf(test) as WorldGame);
  const boards = once(() => boardsOf(game()));
  const reading = once(() => read(output, boards()));
  const isRight = once(() => {
    const expected = expectedOutput(test, '');
    return expected === output.text || squash(expected) === squash(output.text);
  });
  const comparison = once(() => {
    const { replay } = game();
    return replay ? inPlay(replay, reading()) : inError(game(), reading());
  });

  return {
    difference: () => {
      if (isRight()) return undefined;
      return (
        comparison().difference ?? (output.isCut ? undefined : inWording(expectedOutput(test, ''), reading()))
      );
    },
    standing: (): Standing => {
      const asked = skillsAsked(game());
      const right = isRight() ? asked.length : comparison().right;
      // An error's line is no game, so it shows nothing of how one is written out and ended.
      const inAnyGame = game().replay ? ['files', 'returning'] : [];
      const shown = asked.slice(0, right);
      return right === 0
        ? { shown, pending: [...asked, ...inAnyGame] }
        : { shown: [...shown, ...inAnyGame], pending: asked.slice(right) };
    },
    fit: (mutations, reach) => fitOf(test, mutations, reading(), reach),
    steps: () =>
      Array.from({ length: Math.max(boards().length, reading().boards.length) }, (_, at) => ({
        step: at + 1,
        expected: boards().at(at),
        actual: reading().boards.at(at),
      })),
  };
}

function boardsOf({ replay }: WorldGame): Board[] {
  return replay ? Array.from({ length: replay.lastStep }, (_, index) => replay.boardAt(index + 1)) : [];
}

function inWording(expected: string, { text, boards, messages }: Reading): Difference {
  const lines = differingLines(expected, text);
  const problem = !lines.actual
    ? 'a line is missing'
    : !lines.expected
      ? 'there is a line too many'
      : "a line differs from the handout's";
  const firstWord = /[a-z]+/i.exec(lines.expected)?.[0].replace(/^[RoF]+$/, '') ?? '';
  const isEnding = firstWord === 'Rabbit' || firstWord === 'Foxes' || !lines.expected;
  return {
    kind: 'format',
    cause: `format ${firstWord}`,
    skill: boards.length === 0 ? 'errors' : isEnding ? 'ending' : 'display',
    message:
      boards.length > 0
        ? `The moves are right, but ${problem}.`
        : "This world has an error, and what is written is not the handout's message.",
    lines,
    isUnrecognised: boards.length + messages.length === 0 || undefined,
  };
}
