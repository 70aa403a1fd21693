import type { Case } from '../assignment';
import { compile, type Project, type Recipe } from '../cpp/build';
import { type CrashSite, findCrashSite, SANITIZER_ENV, SANITIZER_FLAGS } from '../cpp/sanitizer';
import { builtProgram } from './program';
import { runCase } from './run';

const SANITIZED_RUN_MS = 10_000;

export type CrashLocator = (test: Case) => Promise<CrashSite | undefined>;

/** The sanitizers change how a program behaves, so they judge nothing: they only find the line of a crash. */
export function crashLocator(project: Project, recipe: Recipe): CrashLocator {
  const { assignment, compiler, workspace } = project;
  let sanitized: ReturnType<typeof compile> | undefined;
  let hasHung = false;
  return async (test) => {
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
}
