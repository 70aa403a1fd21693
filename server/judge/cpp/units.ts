import { posix } from 'node:path';
import type { Assignment } from '../assignment';
import type { Outline } from './outline';
import {
  bestOf,
  definesEntry,
  definesMain,
  isUnit,
  LOOKS_SET_ASIDE,
  sharedFolders,
  solves,
  type Source,
  withIncludes,
} from './sources';

/** A folder with more than this holds more than one program. */
const MOST_UNITS = 40;
const MOST_ENTRIES = 30;

export interface Selection {
  /** The first holds the entry function or `main`. */
  readonly units: readonly Source[];
  /** Files that are included under the name of another copy. */
  readonly standIns: readonly { readonly file: Source; readonly replaces: Source }[];
}

/**
 * The files that make up the program: one with the entry, and those that define what it declares. Folders also hold
 * old copies, other exercises and second mains. `chosen` goes before any other copy.
 */
export function chooseUnits(assignment: Assignment, sources: readonly Source[], chosen?: Source): Selection {
  const usable = sources.filter(({ problem }) => !problem);
  const asWritten = { units: programAmong(assignment, usable, chosen), standIns: [] };
  if (!chosen) return asWritten;

  const program = withIncludes(asWritten.units);
  const wanted = withIncludes([chosen]);
  const included = program.flatMap(({ includes }) => [...includes.values()]);
  // Two headers of one program may well declare the same functions, but not the same class.
  const cannotStandBeside = (copy: Source, other: Source): boolean =>
    (copy === chosen && !program.includes(chosen)) ||
    copy.outline.classes.some(({ name }) => other.outline.classes.some((body) => body.name === name));
  const standIns = [...new Set(included)].flatMap((replaces) => {
    const file = wanted.find(
      (copy) =>
        isUnit(copy) === isUnit(replaces) && areCopies(copy, replaces) && cannotStandBeside(copy, replaces),
    );
    return file && !wanted.includes(replaces) ? { file, replaces } : [];
  });
  if (standIns.length === 0) return asWritten;
  const units = withStandIns(asWritten.units, standIns);
  return withIncludes(units).some(({ path }) => path === chosen.path) ? { units, standIns } : asWritten;
}

/** The files left out that define one of these names, for what only the linker finds to be missing. */
export function unitsDefining(
  assignment: Assignment,
  names: readonly string[],
  units: readonly Source[],
  sources: readonly Source[],
): Source[] {
  const program = withIncludes(units);
  const spare = helpersAmong(assignment, sources).filter((helper) =>
    program.every((file) => file.path !== helper.path),
  );
  const found = names.flatMap(
    (name) =>
      bestOf(
        spare.filter(({ outline }) =>
          outline.definitions.some((item) => `::${name}`.endsWith(`::${item.name}`)),
        ),
        (helper) => meritsBeside(program, helper),
      ) ?? [],
  );
  return [...new Set(found)];
}

/** Whether most of what one of two files holds is in the other too. */
export function areCopies(first: Source, second: Source): boolean {
  const [fewer, more] = [contentsOf(first), contentsOf(second)].sort((a, b) => a.size - b.size);
  return first.path !== second.path && 2 * [...fewer].filter((key) => more.has(key)).length > fewer.size;
}

const contents = new WeakMap<Outline, Set<string>>();

/** Two files of one program may each have the same constants and private helpers. */
function contentsOf(source: Source): Set<string> {
  const { outline } = source;
  const { definitions, declarations, classes } = outline;
  if (!contents.has(outline)) {
    const members = definitions.filter(({ name }) => name.includes('::')).map(({ key }) => key);
    const keys = isUnit(source)
      ? [...linkedKeysOf(source), ...members]
      : [...[...definitions, ...declarations].map(({ key }) => key), ...classes.map(({ name }) => name)];
    contents.set(outline, new Set(keys));
  }
  return contents.get(outline) ?? new Set();
}

function programAmong(assignment: Assignment, sources: readonly Source[], chosen?: Source): Source[] {
  const helpers = helpersAmong(assignment, sources);
  const nearness = ({ path }: Source): number => (chosen ? sharedFolders(path, chosen.path) : 0);
  const isSolving = (source: Source): boolean => solves(assignment, withIncludes([source]));
  const defining = sources.filter((source) => definesEntry(assignment, source));
  // With nothing that looks like the entry, the compiler can best say what is wrong.
  const entries = defining.some(
    (entry) => isSolving(entry) || stemOf(entry) === 'main' || /\bargv\b/.test(entry.statements),
  )
    ? defining
    : [...defining, ...sources.filter(isUnit)];

  const programs = entries
    .map((entry) => ({
      entry,
      rank: Number(isSolving(entry)) * 100 + nearness(entry) + Number(entry === chosen),
    }))
    .sort((a, b) => b.rank - a.rank)
    .slice(0, MOST_ENTRIES)
    .map(({ entry }) => withHelpers(entry, helpers, chosen));
  const best = bestOf(programs, (units) => {
    const [entry] = units;
    return [
      solves(assignment, withIncludes(units)),
      defining.includes(entry),
      entry === chosen,
      chosen !== undefined && withIncludes([entry]).includes(chosen),
      chosen !== undefined && withIncludes(units).includes(chosen),
      nearness(entry),
      chosen !== undefined && posix.dirname(entry.path) === posix.dirname(chosen.path),
      !LOOKS_SET_ASIDE.test(entry.path),
      isUnit(entry),
      [assignment.name, 'main'].includes(stemOf(entry)),
      -entry.path.split('/').length,
      // A copy's name is the original's with more.
      -entries.filter((other) => stemOf(entry).startsWith(stemOf(other))).length,
    ];
  });
  return best ?? [];
}

/** Where our driver sets the student's `main` aside, a file that has one may hold helpers too. */
function helpersAmong(assignment: Assignment, sources: readonly Source[]): Source[] {
  return sources.filter(
    (source) => isUnit(source) && !withIncludes([source]).some((file) => definesEntry(assignment, file)),
  );
}

function withHelpers(entry: Source, helpers: readonly Source[], chosen?: Source): Source[] {
  const units = [entry];
  while (units.length < MOST_UNITS) {
    const program = withIncludes(units);
    const defined = new Set(program.flatMap(({ outline }) => outline.definitions.map(({ key }) => key)));
    const taken = new Set(program.flatMap(linkedKeysOf));
    const lacking = new Set(
      program
        .flatMap(({ outline }) => outline.declarations.map(({ key }) => key))
        .filter((key) => !defined.has(key)),
    );
    const isWanted = (helper: Source): boolean => {
      const { definitions } = helper.outline;
      if (program.some((file) => file === helper || (isUnit(file) && areCopies(file, helper)))) return false;
      if (definitions.some(({ key, isPrivate, end }) => lacking.has(key) && !(isPrivate && end))) return true;
      // One that is too broken to read still belongs to its header.
      const headers = [...helper.includes.values()].filter((header) => stemOf(header) === stemOf(helper));
      return (
        lacking.size > 0 &&
        helper.statements.trim() !== '' &&
        headers.some((header) => program.includes(header)) &&
        !units.some((unit) => stemOf(unit) === stemOf(helper)) &&
        !linkedKeysOf(helper).some((key) => taken.has(key))
      );
    };
    const next = bestOf(helpers.filter(isWanted), (helper) => [
      helper === chosen,
      chosen !== undefined && withIncludes([helper]).includes(chosen),
      !linkedKeysOf(helper).some((key) => taken.has(key)),
      ...meritsBeside(program, helper),
    ]);
    if (!next) break;
    units.push(next);
  }
  return units;
}

function meritsBeside(program: readonly Source[], helper: Source): (boolean | number)[] {
  const headers = [...helper.includes.values()];
  return [
    headers.every((header) => program.includes(header) || !program.some((file) => areCopies(header, file))),
    headers.some((header) => program.includes(header)),
    !LOOKS_SET_ASIDE.test(helper.path),
    program.some((file) => !isUnit(file) && stemOf(file) === stemOf(helper)),
    !definesMain(helper),
    sharedFolders(helper.path, program[0].path),
    -helper.path.length,
  ];
}

/** What no other file of the same program may define. */
function linkedKeysOf({ outline }: Source): string[] {
  return outline.definitions
    .filter(({ isPrivate, name }) => !isPrivate && name !== 'main')
    .map(({ key }) => key);
}

/** The same files, whose includes lead to the stand-ins. */
function withStandIns(units: readonly Source[], standIns: Selection['standIns']): Source[] {
  const originals = withIncludes([...units, ...standIns.map(({ file }) => file)]);
  const twins = new Map(
    originals.map((source) => [source, { ...source, includes: new Map<string, Source>() }]),
  );
  const twinOf = (source: Source): Source =>
    twins.get(standIns.find(({ replaces }) => replaces === source)?.file ?? source) ?? source;
  for (const [source, twin] of twins)
    for (const [name, file] of source.includes) twin.includes.set(name, twinOf(file));
  return units.map(twinOf);
}

function stemOf({ path }: Source): string {
  return posix.parse(path).name.toLowerCase();
}
