import { isSpace } from './characters';
import { type Fix, fix, type Fixer, removal } from './fix';
import { analyse, type Game } from './game';
import { type Problem, SEVERITIES } from './problem';
import { worldFixer } from './rabbit/fixes';
import { robotFixer } from './robot/fixes';
import { DEFAULT_SETTINGS } from './settings';
import type { EditDistance } from './spelling';
import { applyEdits, type Edit, replace } from './text';

/** One fix can uncover another problem, as when a respelt entry turns out to be off the board. */
const MOST_ROUNDS = 10;
const PROBLEMS_PER_ROUND = 5_000;

/** Each is tried first, so every fix that is offered removes its problem and adds no error. */
export function fixesFor(game: Game, problem: Problem, distance: EditDistance): Fix[] {
  const fixes = fixerFor(game, distance)(problem);
  return fixes.filter(({ edits }) => {
    const fixed = reanalyse(game, applyEdits(game.text, edits), 1);
    return countOf(fixed, problem) < countOf(game, problem) && !addsError(game, fixed);
  });
}

/** The text with every evident fix applied. */
export function fixAll(original: Game, distance: EditDistance): string {
  let best = original.text;
  let game = reanalyse(original, best, PROBLEMS_PER_ROUND);
  for (let round = 0; round < MOST_ROUNDS; round++) {
    const fixer = fixerFor(game, distance);
    const edits = compatibleEdits(
      game.problems.flatMap((problem) => fixer(problem).find(({ isEvident }) => isEvident) ?? []),
    );
    if (edits.length === 0) break;
    game = reanalyse(game, applyEdits(game.text, edits), PROBLEMS_PER_ROUND);
    if (!addsError(original, game)) best = game.text;
  }
  return best;
}

function fixerFor(game: Game, distance: EditDistance): Fixer {
  if (game.kind === 'none') return () => [];
  const { settings = DEFAULT_SETTINGS } = game.options;
  const fixer =
    game.kind === 'world' ? worldFixer(game.file, distance) : robotFixer(game, settings, distance);
  return (problem) => lenientFormFixes(game.text, problem) ?? fixer(problem);
}

function lenientFormFixes(text: string, problem: Problem): Fix[] | undefined {
  switch (problem.code) {
    case 'title':
      return [removal('the title', text, problem)];
    case 'remark':
      return [removal('the remark', text, problem)];
    case 'pasted-minus':
      return [fix('Change to a plain minus sign', replace(problem, '-'))];
    case 'comma': {
      const isSetOff = isSpace(text.charCodeAt(problem.start - 1)) || isSpace(text.charCodeAt(problem.end));
      return [fix('Remove the comma', replace(problem, isSetOff ? '' : ' '))];
    }
    default:
      return undefined;
  }
}

/** No fix depends on how a chase ends, so a world is not played. */
function reanalyse({ options }: Game, text: string, problemLimit: number): Game {
  const settings = { ...(options.settings ?? DEFAULT_SETTINGS), stepLimit: 1 };
  return analyse(text, { ...options, settings, problemLimit, hints: false });
}

function countOf({ problemCounts }: Game, { code }: Pick<Problem, 'code'>): number {
  return problemCounts.get(code) ?? 0;
}

function addsError(before: Game, after: Game): boolean {
  return [...after.problemCounts].some(
    ([code, count]) => SEVERITIES[code] === 'error' && count > countOf(before, { code }),
  );
}

/** The edits of as many fixes as keep clear of each other. The others get their turn in the next round. */
function compatibleEdits(fixes: readonly Fix[]): Edit[] {
  const extents = fixes.map(({ edits }) => ({
    edits,
    start: Math.min(...edits.map(({ start }) => start)),
    end: Math.max(...edits.map(({ end }) => end)),
  }));
  let reached = 0;
  return extents
    .sort((a, b) => a.start - b.start || a.end - b.end)
    .flatMap(({ edits, start, end }) => {
      if (start < reached) return [];
      reached = end;
      return edits;
    });
}
