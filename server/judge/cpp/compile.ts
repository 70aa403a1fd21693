import { dirname, join } from 'node:path';
import type { Assignment } from '../assignment';
import type { Exit } from '../process/spawn';
import type { Workspace } from '../process/workspace';
import { type Checks, flagsFor } from './checks/flags';
import { PRELUDE } from './checks/prelude';
import { RUNTIME } from './checks/runtime';
import type { Compiler } from './compiler';
import { copyOf, type Edit, insertion, SUBSTITUTE_FOLDER, withOwnNames } from './copy';
import { type Diagnostic, readDiagnostics } from './diagnostics';
import { driverFor } from './driver';
import type { Repair } from './portability/repair';
import { type Source, withIncludes } from './sources';
import { WARNING_FLAGS } from './warnings';

export interface Project {
  readonly assignment: Assignment;
  readonly folder: string;
  readonly sources: readonly Source[];
  readonly chosen?: Source;
  readonly compiler: Compiler;
  readonly workspace: Workspace;
}

/** All that decides what one compile makes. */
export interface Recipe {
  readonly units: readonly Source[];
  readonly standard: string;
  readonly repairs: readonly Repair[];
  readonly checks: Checks;
  /** What the checks need added to the copy. */
  readonly hooks: readonly Edit[];
  /** What a variable holds until it is set. The default is a pattern that is no likely value. */
  readonly fill?: 'zero';
}

export interface Attempt {
  readonly recipe: Recipe;
  readonly exit: Exit;
  readonly executable: string;
  readonly diagnostics: readonly Diagnostic[];
  readonly errors: readonly Diagnostic[];
}

export const COMPILE_SECONDS = 60;
const RUNTIME_FILE = 'gridworld_checks.cpp';
const PRELUDE_FILE = 'gridworld_prelude.h';
const EXECUTABLE = 'solution.exe';

/** Narrowing in braces is only a warning in the compilers that courses use. A tab counts as one column. */
const COMMON_FLAGS = [...WARNING_FLAGS, '-Wno-narrowing', '-ftabstop=1'];
const FAMILY_FLAGS: Record<Compiler['family'], readonly string[]> = {
  gcc: ['-fno-diagnostics-show-caret'],
  clang: ['-fno-caret-diagnostics', '-ferror-limit=200', '-fno-spell-checking', '-Wimplicit-fallthrough'],
};

/** Works on a copy, by relative paths: MinGW cannot open every path that Windows can. */
export async function compile(
  project: Project,
  recipe: Recipe,
  flags: readonly string[] = [],
): Promise<Attempt> {
  const { assignment, folder, sources, workspace, compiler } = project;
  const { units, standard, repairs, checks, hooks, fill = 'pattern' } = recipe;
  const driver = driverFor(units, sources, assignment.entryFunction);
  const isChecked = checks !== 'none';
  const prefaces = units
    .map((unit, index) => ({ unit, name: `gridworld_preface_${index}.h`, text: prefaceOf(unit, repairs) }))
    .filter(({ text }) => text);
  const edits = [
    ...prefaces.map(({ unit, name }) => insertion(unit, 0, `#include <${name}>\n#line 1\n`)),
    ...repairs.flatMap((repair) => repair.edits ?? []),
    ...(isChecked ? hooks : []),
  ];
  const cwd = workspace.makeFolder(
    new Map([
      ...copyOf(units, sources, edits),
      ...driver.files,
      ...prefaces.map(({ name, text }) => [`${SUBSTITUTE_FOLDER}/${name}`, text] as const),
      [PRELUDE_FILE, PRELUDE],
      [RUNTIME_FILE, RUNTIME],
    ]),
  );

  const command = [
    compiler.path,
    standard,
    ...COMMON_FLAGS,
    ...FAMILY_FLAGS[compiler.family],
    ...flagsFor(checks, compiler, fill),
    ...new Set(repairs.flatMap(({ flag }) => flag ?? [])),
    ...flags,
    ...['-I', SUBSTITUTE_FOLDER],
    // A student's own header may lie above the folder. A stranger's may not.
    ...(workspace.enclosure ? [] : ['-iquote', dirname(join(folder, units[0].path))]),
    // First, because Apple's linker starts the files in their order.
    ...(isChecked ? ['-include', PRELUDE_FILE, RUNTIME_FILE] : []),
    ...driver.names,
    ...compiler.flags,
    ...['-o', EXECUTABLE],
  ];
  const raw = await workspace.run(
    { role: 'compile', command, cwd, env: compiler.env, reads: [], writes: [cwd] },
    { milliseconds: COMPILE_SECONDS * 1000, stdoutBytes: 0 },
  );
  const exit = { ...raw, stderr: withOwnNames(raw.stderr, sources) };
  const diagnostics = readDiagnostics(exit.stderr);
  const errors = diagnostics.filter(({ severity }) => severity === 'error');
  return { recipe, exit, executable: join(cwd, EXECUTABLE), diagnostics, errors };
}

/** A header that one file lacks may clash with the names of another. */
function prefaceOf(unit: Source, repairs: readonly Repair[]): string {
  const paths = withIncludes([unit]).map(({ path }) => path);
  const own = repairs.filter(
    ({ places }) => places.length === 0 || places.some(({ path }) => paths.includes(path)),
  );
  return [...new Set(own.map(({ preface }) => preface ?? ''))].join('');
}
