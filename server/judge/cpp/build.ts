import { findsMissingReturns } from './checks/flags';
import { hooksFor, stopsFor } from './checks/hooks';
import { lineOf } from './code';
import { type Attempt, compile, type Project, type Recipe } from './compile';
import type { Diagnostic } from './diagnostics';
import { DRIVER } from './driver';
import { type CodeRemark, type CompileFailure, locationOf } from './errors';
import { explainFailure, explainNoUnits } from './failure';
import { nameIn, readLinkErrors } from './link-errors';
import { repairsForErrors, repairsForUnlinked } from './portability/from-errors';
import { repairsForHabits } from './portability/habits';
import type { Repair } from './portability/repair';
import { adviceFor, OLDEST, standardsFor, UNKNOWN_STANDARD, USUAL_STANDARD } from './portability/standards';
import { mayHaveSanitizer, startsWithSanitizer } from './sanitizer';
import { selectionNotes } from './selection-notes';
import { type Source, withIncludes } from './sources';
import { chooseUnits, type Selection, unitsDefining } from './units';
import { openEndsIn, readWarnings } from './warnings';

export type { Project, Recipe };

/** What a report says of a build. */
export interface Compilation {
  readonly units: readonly Source[];
  readonly milliseconds: number;
  readonly failure?: CompileFailure;
  /** The compiler's warnings that point at likely mistakes. */
  readonly warnings?: readonly CodeRemark[];
  /** What had to be forgiven or left out to build it. */
  readonly notes?: readonly CodeRemark[];
}

export type Build = Compilation & ({ readonly built: Attempt } | { readonly failure: CompileFailure });

const MOST_ROUNDS = 8;
const MOST_NOTES = 60;
/** Of the names that the runtime defines, those that a program may define too. */
const RUNTIME_SYMBOL =
  /^(operator (new|delete)|_*(asan|ubsan|sanitizer)_|gridworld_|(system|u?sleep|nanosleep)$)/;

export const selectionFor = ({ assignment, sources, chosen }: Project): Selection =>
  chooseUnits(assignment, sources, chosen);

export async function build(project: Project, selection = selectionFor(project)): Promise<Build> {
  const started = performance.now();
  const { folder } = project;
  if (selection.units.length === 0)
    return {
      units: [],
      milliseconds: 0,
      failure: explainNoUnits(project),
      notes: selectionNotes(project, selection),
    };

  const attempt = await closestAttempt(project, firstRecipe(project, selection.units));
  const { units, repairs, checks } = attempt.recipe;
  const notes = selectionNotes(project, { ...selection, units });
  const warnings = readWarnings(attempt.diagnostics, folder, withIncludes(units));
  if (attempt.exit.code !== 0) {
    const failure = await explainFailure(project, attempt);
    return { units, notes, warnings, failure, milliseconds: performance.now() - started };
  }
  notes.push(...notesOn(repairs, folder));
  if (checks === 'none') notes.push(UNCHECKED);
  const built = await withStops(project, attempt);
  return { units, notes, warnings, built, milliseconds: performance.now() - started };
}

const UNCHECKED: CodeRemark = {
  id: 'memory-not-checked',
  message:
    'This program could not be built with the checks on memory, so it was tested without them. Nothing need be done.',
};

function firstRecipe(project: Project, units: readonly Source[]): Recipe {
  const program = withIncludes(units);
  return {
    units,
    standard: USUAL_STANDARD,
    repairs: repairsForHabits(program),
    checks: mayHaveSanitizer(project) ? 'sanitizer' : 'guards',
    hooks: hooksFor(program, project.assignment.boardOwner),
  };
}

async function withStops(project: Project, attempt: Attempt): Promise<Attempt> {
  const { recipe, diagnostics } = attempt;
  const program = withIncludes(recipe.units);
  const stops = findsMissingReturns(project.compiler)
    ? []
    : stopsFor(openEndsIn(diagnostics, program), program);
  if (stops.length === 0) return attempt;
  const stopping = await compile(project, { ...recipe, hooks: [...recipe.hooks, ...stops] });
  return stopping.exit.code === 0 ? { ...stopping, diagnostics } : attempt;
}

/** Each compile after the first answers something that the one before has said. */
async function closestAttempt(project: Project, first: Recipe): Promise<Attempt> {
  const tried = new Set([first.standard]);
  let attempt = await compile(project, first);
  for (let round = 0; round < MOST_ROUNDS && !attempt.exit.breach; round++) {
    const { recipe, exit, executable } = attempt;
    if (
      exit.code === 0 &&
      (recipe.checks !== 'sanitizer' || (await startsWithSanitizer(project, executable)))
    )
      break;
    const next = await nextAttempt(project, attempt, tried);
    if (!next) break;
    attempt = next;
  }
  return attempt;
}

async function nextAttempt(
  project: Project,
  attempt: Attempt,
  tried: Set<string>,
): Promise<Attempt | undefined> {
  const { recipe, exit, errors } = attempt;
  if (exit.code === 0) return compile(project, { ...recipe, checks: 'guards' });
  if (UNKNOWN_STANDARD.test(exit.stderr)) return underOtherStandard(project, attempt, tried);

  const unlinked = errors.length > 0 ? [] : readLinkErrors(exit.stderr);
  const missing = unlinked.filter(({ tag }) => tag === 'missing').map(nameIn);
  const repairs = withRepairs(recipe.repairs, [
    ...repairsForErrors(errors, recipe.units, project.compiler),
    ...repairsForUnlinked(missing, recipe.units),
  ]);
  if (repairs.length > recipe.repairs.length) return compile(project, { ...recipe, repairs });
  const helpers = unitsDefining(project.assignment, missing, recipe.units, project.sources);
  if (helpers.length > 0) {
    const { units, hooks, repairs: habits } = firstRecipe(project, [...recipe.units, ...helpers]);
    const wider = await compile(project, { ...recipe, units, hooks, repairs: withRepairs(repairs, habits) });
    return readLinkErrors(wider.exit.stderr).some(({ tag }) => tag === 'doubled') ? undefined : wider;
  }

  const other = errors.length > 0 ? await underOtherStandard(project, attempt, tried) : undefined;
  if (other) return other;
  // Nothing that the checks add may keep a program from being tested.
  if (errors.some((error) => isOnHook(error, recipe))) return compile(project, { ...recipe, hooks: [] });
  const isOurs =
    errors.length > 0
      ? errors.every(({ place, file }) => !place && !file.startsWith(DRIVER))
      : unlinked.length === 0 || unlinked.some(({ symbol }) => RUNTIME_SYMBOL.test(symbol));
  if (!isOurs || recipe.checks === 'none') return undefined;
  return compile(project, { ...recipe, checks: recipe.checks === 'sanitizer' ? 'guards' : 'none' });
}

/** The first attempt that has fewer errors than this one. */
async function underOtherStandard(
  project: Project,
  attempt: Attempt,
  tried: Set<string>,
): Promise<Attempt | undefined> {
  const { recipe, errors } = attempt;
  const countOf = ({ exit, errors }: Attempt): number =>
    exit.breach || UNKNOWN_STANDARD.test(exit.stderr) ? Infinity : errors.length;
  for (const standard of standardsFor(errors).filter((name) => !tried.has(name))) {
    tried.add(standard);
    const other = await compile(project, {
      ...recipe,
      standard,
      hooks: standard === OLDEST ? [] : recipe.hooks,
    });
    if (countOf(other) >= countOf(attempt)) continue;
    const mended = errors.filter(({ message }) => !other.errors.some((error) => error.message === message));
    const remarks = mended.flatMap((error): Repair | [] => {
      const { place, isInOwnFile } = error;
      const note = { id: 'other-standard', message: adviceFor(standard, error) };
      return place && isInOwnFile
        ? { key: `standard ${place.path} ${place.line}`, places: [place], note }
        : [];
    });
    return { ...other, recipe: { ...other.recipe, repairs: withRepairs(recipe.repairs, remarks) } };
  }
  return undefined;
}

function withRepairs(made: readonly Repair[], found: readonly Repair[]): Repair[] {
  const all = new Map(made.map((repair) => [repair.key, repair]));
  for (const repair of found) if (!all.has(repair.key)) all.set(repair.key, repair);
  return [...all.values()];
}

function isOnHook({ place }: Diagnostic, { units, hooks }: Recipe): boolean {
  const source = withIncludes(units).find(({ path }) => path === place?.path);
  if (!source || !place) return false;
  const { start, text } = lineOf(source.text, place.line);
  return hooks.some(
    (hook) => hook.path === source.path && hook.start >= start && hook.start <= start + text.length,
  );
}

/** One for each line and piece of advice, in the order of the files. */
function notesOn(repairs: readonly Repair[], folder: string): CodeRemark[] {
  const notes = repairs
    .flatMap(({ places, note }) => places.map((place) => ({ ...note, location: locationOf(folder, place) })))
    .sort(({ location: a }, { location: b }) => a.file.localeCompare(b.file) || a.line - b.line);
  const keyed = notes.map(
    (note) => [`${note.location.file} ${note.location.line} ${note.message}`, note] as const,
  );
  return [...new Map(keyed).values()].slice(0, MOST_NOTES);
}
