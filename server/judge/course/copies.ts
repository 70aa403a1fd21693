import type { Assignment } from '../assignment';
import { definesEntry, isUnit, solves, type Source, withIncludes } from '../cpp/sources';
import { areCopies, chooseUnits } from '../cpp/units';

/** One of the programs that a submission's files make. */
export interface Copy {
  /** The file that has it built. The first copy needs none. */
  readonly chosen?: Source;
}

export const MOST_COPIES = 8;
const MOST_FILES_TRIED = 60;

/** The likeliest first. Copies with the same text are one. There may be one more than {@link MOST_COPIES}. */
export function copiesIn(assignment: Assignment, sources: readonly Source[]): Copy[] {
  const programOf = (chosen?: Source): Source[] =>
    withIncludes(chooseUnits(assignment, sources, chosen).units);
  const textOf = (program: readonly Source[]): string =>
    program
      .map(({ text }) => text)
      .sort()
      .join('\0');
  const first = programOf();
  const copies = new Map<string, Copy>([[textOf(first), {}]]);
  const covered = new Set(first.map(({ path }) => path));

  const rivals = sources.filter(
    (source) =>
      !covered.has(source.path) &&
      (first.some((file) => isUnit(file) === isUnit(source) && areCopies(file, source)) ||
        (definesEntry(assignment, source) && solves(assignment, withIncludes([source])))),
  );
  // Most headers come in with their own units.
  for (const chosen of rivals
    .sort((a, b) => Number(isUnit(b)) - Number(isUnit(a)))
    .slice(0, MOST_FILES_TRIED)) {
    if (covered.has(chosen.path) || copies.size > MOST_COPIES) continue;
    const program = programOf(chosen);
    for (const { path } of program) covered.add(path);
    if (!copies.has(textOf(program))) copies.set(textOf(program), { chosen });
  }
  return [...copies.values()];
}
