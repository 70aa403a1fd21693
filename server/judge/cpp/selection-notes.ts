import { listOf } from '../../core/wording';
import type { Project } from './compile';
import { type CodeRemark, locationIn } from './errors';
import { definesEntry, definesMain, isUnit, solves, type Source, withIncludes } from './sources';
import { areCopies, type Selection } from './units';

const MOST_NAMED = 5;

export const PROBLEMS: Record<NonNullable<Source['problem']>, string> = {
  unreadable: 'it cannot be read. Check its permissions and its size',
  binary: 'it is not text. Save it as plain text',
  tooMuch: 'it is too large, or its folder holds too much C++. Put the program in a folder of its own',
};

/** Says which files were tested, where the student could think that others were. */
export function selectionNotes(project: Project, { units, standIns }: Selection): CodeRemark[] {
  const { assignment, folder, sources, chosen } = project;
  const program = withIncludes(units);
  const isTested = ({ path }: Source): boolean => program.some((file) => file.path === path);
  const notes = standIns.map(({ file, replaces }): CodeRemark => ({
    id: 'copy-tested',
    message: `${file.path} was tested in place of ${replaces.path}, which the program includes. Before you hand it in, give it that name.`,
    location: locationIn(folder, file, 0),
  }));
  if (chosen && !isTested(chosen)) {
    const tested = units.length > 0 ? `The test was of ${namesOf(units)}.` : 'Nor was any other file.';
    notes.push({
      id: 'file-not-tested',
      message: `${chosen.path} was not tested: ${whyLeftOut(project, chosen)}. ${tested}`,
      location: locationIn(folder, chosen, 0),
    });
  }

  const isOtherEntry = (source: Source): boolean =>
    definesEntry(assignment, source) && solves(assignment, withIncludes([source]));
  const spare = sources.filter((source) => isUnit(source) && !isTested(source));
  for (const unit of units.filter(({ path }) => path !== chosen?.path)) {
    const copies = spare.filter(
      (source) => areCopies(unit, source) || (unit === units[0] && isOtherEntry(source)),
    );
    if (copies.length === 0) continue;
    notes.push({
      id: 'several-copies',
      message: `${unit.path} was tested, and not ${namesOf(copies)}, which ${copies.length > 1 ? 'define' : 'defines'} the same. To test another copy, start the test from that file, or move the others out of the folder. Hand in only one.`,
      location: locationIn(folder, unit, 0),
    });
  }
  return notes;
}

function whyLeftOut({ assignment: { entryFunction, name } }: Project, file: Source): string {
  if (file.problem) return PROBLEMS[file.problem];
  if (!isUnit(file)) return 'no file of the program includes it. If it belongs there, add an #include for it';
  if (definesMain(file) && entryFunction)
    return `the test calls ${entryFunction.name}() itself, so it needs no main(). If that is all that the file is for, nothing need be done`;
  if (definesMain(file))
    return `it has a main() of its own, and does not look like the ${name} program. If it is another exercise, nothing need be done`;
  return 'it defines nothing that the program declares and lacks. If it belongs to the program, check its braces and the names of its functions';
}

function namesOf(sources: readonly Source[]): string {
  const names = sources.map(({ path }) => path);
  const others = names.length - MOST_NAMED;
  return listOf(others > 1 ? [...names.slice(0, MOST_NAMED), `${others} others`] : names);
}
