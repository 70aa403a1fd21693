import { posix } from 'node:path';
import type { Assignment } from '../assignment';
import { definesEntry, definesMain, isUnit, solves, type Source, withIncludes } from './sources';

/** A folder with more files than this holds more than one program. */
const MOST_UNITS = 20;
const LOOKS_SET_ASIDE = /(?<![a-z])(old|backup|bak|copy|tests?|starter|template)(?![a-z])|\(\d+\)/i;

/**
 * The sets of files that may make up the program, likeliest first. Each starts with the file that holds
 * the entry function or `main`. Folders also hold old copies, other exercises and second mains.
 */
export function chooseUnits(assignment: Assignment, sources: readonly Source[], chosen?: Source): Source[][] {
  const entry = entryOf(assignment, sources, chosen);
  if (!entry) return [];
  const others = sources.filter(
    (source) => isUnit(source) && source !== entry && !definesEntry(assignment, source),
  );
  const helpers = others.filter((source) => !definesMain(source));

  const sets = [[entry, ...helpers], counterparts(entry, helpers), [entry, ...others]]
    .map((units) => {
      const included = new Set(withIncludes(units).flatMap(({ includes }) => [...includes.values()]));
      return units.filter((unit) => unit === entry || !included.has(unit));
    })
    .map((units) => (units.length > MOST_UNITS ? counterparts(entry, helpers) : units));
  const keys = sets.map((units) => String(units.map(({ path }) => path).sort()));
  return sets.filter((_, index) => keys.indexOf(keys[index]) === index);
}

function entryOf(assignment: Assignment, sources: readonly Source[], chosen?: Source): Source | undefined {
  const defining = sources.filter((source) => definesEntry(assignment, source));
  // With nothing that looks like the function, the compiler can best say what is wrong.
  const candidates = defining.length > 0 ? defining : sources.filter(isUnit);
  const merits = (source: Source): boolean[] => [
    solves(assignment, withIncludes([source])),
    source === chosen,
    chosen !== undefined && posix.dirname(source.path) === posix.dirname(chosen.path),
    !LOOKS_SET_ASIDE.test(source.path),
    isUnit(source),
    [assignment.name, 'main'].includes(stemOf(source)),
  ];
  const score = (source: Source): number => merits(source).reduce((sum, merit) => sum * 2 + Number(merit), 0);
  const scores = candidates.map(score);
  return candidates[scores.indexOf(Math.max(...scores))];
}

/** The entry, and the .cpp file that goes with each header that it leads to. */
function counterparts(entry: Source, helpers: readonly Source[]): Source[] {
  const units = new Set([entry]);
  for (const unit of units) {
    for (const header of withIncludes([unit]).filter((file) => !isUnit(file))) {
      const named = [...units, ...helpers].filter((helper) => stemOf(helper) === stemOf(header));
      const beside = named.find(({ path }) => posix.dirname(path) === posix.dirname(header.path));
      if (named.length > 0) units.add(beside ?? named[0]);
    }
  }
  return [...units];
}

function stemOf({ path }: Source): string {
  return posix.parse(path).name.toLowerCase();
}
