import { type Fix, type Fixer, removal } from './fix';
import { type Game, reanalyse, type RobotFileGame, type WorldGame } from './game';
import { onlyReadings } from './only-readings';
import { type Problem, SEVERITIES } from './problem';
import { worldFixer } from './rabbit/fixes';
import { respelling } from './respellings';
import { robotFixer } from './robot/fixes';
import { DEFAULT_SETTINGS } from './settings';
import type { EditDistance } from './spelling';
import { applyEdits, textOf } from './text';
import { count } from './wording';

export interface QuickFix extends Fix {
  /** False for a guess or a removal. */
  readonly isEvident: boolean;
}

/** A problem's fixes, best first. A guess is tried before it is offered: it removes its problem and adds no error. */
export function fixesFor(game: Game, problem: Problem, distance: EditDistance): QuickFix[] {
  if (game.kind === 'none') return [];
  const evident = respelling(game, problem) ?? onlyReadings(game)(problem);
  if (evident) return [{ ...evident, isEvident: true }];

  return guesser(
    game,
    distance,
  )(problem)
    .filter(({ edits }) => {
      const fixed = reanalyse(game, applyEdits(game.text, edits), 1);
      return countOf(fixed, problem) < countOf(game, problem) && !addsError(game, fixed);
    })
    .map((guess) => ({ ...guess, isEvident: false }));
}

function guesser(game: WorldGame | RobotFileGame, distance: EditDistance): Fixer {
  const { text, options } = game;
  return (problem) => {
    if (problem.code === 'remark') return [removal('the remark', text, problem)];
    if (problem.code === 'title') {
      const lines = textOf(text, problem).split(/\r\n?|\n/).length;
      return [removal(`the title (${count(lines, 'line')})`, text, problem)];
    }
    return game.kind === 'world'
      ? worldFixer(game.file, distance)(problem)
      : robotFixer(game, options.settings ?? DEFAULT_SETTINGS, distance)(problem);
  };
}

function countOf({ problemCounts }: Game, { code }: Pick<Problem, 'code'>): number {
  return problemCounts.get(code) ?? 0;
}

function addsError(before: Game, after: Game): boolean {
  return [...after.problemCounts].some(
    ([code, count]) => SEVERITIES[code] === 'error' && count > countOf(before, { code }),
  );
}
