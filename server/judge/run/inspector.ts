import type { Case } from '../assignment';
import type { Compilation } from '../cpp/build';
import { canFillVariables } from '../cpp/checks/flags';
import { FORGIVE_VARIABLE } from '../cpp/checks/protocol';
import { type Attempt, compile, consult, type Project } from '../cpp/compile';
import type { CodeRemark, SourceLocation } from '../cpp/errors';
import { onlyPlaceOf, placeOfWords } from '../cpp/mentions';
import { type CrashSite, linesAt } from '../cpp/sanitizer';
import { withIncludes } from '../cpp/sources';
import { readWarnings, UNSET_WARNING } from '../cpp/warnings';
import { builtProgram, type Program, withZeros } from './program';
import { reasonFor } from './reasons';
import { goAlike, type Run, runCase } from './run';

/** A sound program needs a few milliseconds, so a run that hangs again is not waited for in full. */
const SHORT_RUN_MS = 500;

export interface Unset {
  readonly location?: SourceLocation;
  /** The same case, with zeros in what was never set. */
  readonly withZeros: Run;
}

/** Looks closer at a failing program. It decides no verdict. */
export interface Inspector {
  /** The student's line at which a crash or a misuse happens. Without `run`, the case is run again. */
  locate(test: Case, run?: Run): Promise<CrashSite | undefined>;
  /** Set only if the run is shown to depend on a variable that was never set. */
  findUnset(test: Case, run: Run): Promise<Unset | undefined>;
  /** The line that alone matches a pattern, and the one that holds the wrong words of a printed line. */
  placeOf(pattern: RegExp): SourceLocation | undefined;
  placeOfWords(printed: string, right: string): SourceLocation | undefined;
  /** GCC sees that a variable in a loop may be unset only when it optimises, which takes another compile. */
  moreWarnings(): Promise<CodeRemark[]>;
  /** The program as luck may have it: with zeros in what is never set, and going on after a misuse of memory. */
  forgiving(): Promise<Program | undefined>;
}

export function inspectorFor(
  project: Project,
  { built, warnings = [] }: Compilation & { readonly built: Attempt },
  program: Program,
  timeLimit: number,
): Inspector {
  const { assignment, compiler, workspace } = project;
  const runOn = (variant: Program, test: Case, milliseconds = timeLimit): Promise<Run> =>
    runCase(variant, assignment, workspace, test, milliseconds);

  const locate: Inspector['locate'] = async (test, run) => {
    const { evidence, stderr } = run ?? (await runOn(program, test));
    if (!evidence) return undefined;
    const lines = await linesAt(project, evidence.executable, evidence.addresses);
    const location = evidence.how === 'stack' ? commonest(lines) : lines.at(0);
    return location && { location, reason: reasonFor(evidence, stderr) };
  };

  let zeroed: Promise<Program | undefined> | undefined;
  const buildZeroed = async (): Promise<Program | undefined> => {
    const attempt = await compile(project, { ...built.recipe, fill: 'zero' });
    return attempt.exit.code === 0 ? builtProgram(project, attempt) : undefined;
  };

  const findUnset: Inspector['findUnset'] = async (test, run) => {
    // These have a name and a line of their own, whatever else is unset.
    if (!program.hasChecks || /boardLeak|missingReturn/.test(run.misuse?.tag ?? '')) return undefined;
    const milliseconds = run.ending === 'hang' ? Math.min(timeLimit, SHORT_RUN_MS) : timeLimit;
    const changedBy = async (variant: Program | undefined): Promise<Run | undefined> => {
      const other = variant && (await runOn(variant, test, milliseconds));
      // A program that reads the clock changes by itself.
      return other && !goAlike(run, other) && goAlike(run, await runOn(program, test, milliseconds))
        ? other
        : undefined;
    };
    const location = warnings.find(({ id }) => id === UNSET_WARNING)?.location;
    // Allocated memory needs no second build. The compiler's warnings are about the other kind.
    const inHeap = await changedBy(withZeros(program));
    if (inHeap) return { withZeros: inHeap, location: canFillVariables(compiler) ? undefined : location };
    const inStack = canFillVariables(compiler)
      ? await changedBy(await (zeroed ??= buildZeroed()))
      : undefined;
    return inStack && { withZeros: inStack, location };
  };

  const forgiving: Inspector['forgiving'] = async () => {
    const built = program.hasChecks ? await (zeroed ??= buildZeroed()) : undefined;
    return built && { ...built, variables: { ...built.variables, [FORGIVE_VARIABLE]: '1' } };
  };

  const sources = withIncludes(built.recipe.units);
  const moreWarnings: Inspector['moreWarnings'] = async () => {
    if (compiler.family !== 'gcc') return [];
    const { diagnostics } = await consult(project, built.recipe, '-O1');
    const isNew = ({ id, message }: CodeRemark): boolean =>
      id === UNSET_WARNING && !warnings.some((known) => known.message === message);
    return readWarnings(diagnostics, project.folder, sources).filter(isNew);
  };
  return {
    locate,
    findUnset,
    placeOf: (pattern) => onlyPlaceOf(pattern, project.folder, sources),
    placeOfWords: (printed, right) => placeOfWords(printed, right, project.folder, sources),
    moreWarnings,
    forgiving,
  };
}

/** The stack may run out in any function that the endless one calls. */
function commonest(lines: readonly SourceLocation[]): SourceLocation | undefined {
  const countOf = ({ file, line }: SourceLocation): number =>
    lines.filter((other) => other.file === file && other.line === line).length;
  const most = Math.max(...lines.map(countOf));
  const frequent = lines.filter((line) => countOf(line) >= Math.max(2, most - 1));
  return frequent.sort((a, b) => a.file.localeCompare(b.file) || a.line - b.line).at(0) ?? lines.at(0);
}
