import type { Case } from '../assignment';
import { compile, type Project, type Recipe } from '../cpp/build';
import type { SourceLocation } from '../cpp/errors';
import { type CrashSite, findCrashSite, SANITIZER_ENV, SANITIZER_FLAGS } from '../cpp/sanitizer';
import { builtProgram } from './program';
import { type Run, runCase } from './run';

const SANITIZED_RUN_MS = 10_000;

/** Looks closer at one failing run. It decides no result. */
export interface Inspector {
  /** The student's line at which a crash or a misuse happens. */
  locate(test: Case): Promise<CrashSite | undefined>;
  /** Set only if the run is shown to depend on a variable that was never set. */
  findUnset(test: Case, run: Run): Promise<{ readonly location?: SourceLocation } | undefined>;
}

/** The sanitizers change how a program behaves, so they judge nothing: they only find the line of a crash. */
export function inspectorFor(project: Project, recipe: Recipe): Inspector {
  const { assignment, compiler, workspace } = project;
  let sanitized: ReturnType<typeof compile> | undefined;
  let hasHung = false;
  const locate: Inspector['locate'] = async (test) => {
    // They cannot start under an enclosure's limit on address space, and on some versions of macOS they hang.
    if (workspace.enclosure || hasHung) return undefined;
    const { exit, executable } = await (sanitized ??= compile(project, recipe, SANITIZER_FLAGS));
    if (exit.code !== 0) return undefined;
    const program = {
      ...builtProgram(assignment, executable, {
        env: { ...compiler.env, ...SANITIZER_ENV },
        flags: SANITIZER_FLAGS,
      }),
      memoryBytes: 2 ** 30,
    };
    const run = await runCase(program, assignment, workspace, test, SANITIZED_RUN_MS);
    hasHung = run.ending === 'hang';
    return findCrashSite(run.stderr, project);
  };
  return { locate, findUnset: () => Promise.resolve(undefined) };
}
