import { dirname, join } from 'node:path';
import type { Assignment } from '../assignment';
import type { Exit } from '../process/spawn';
import type { Workspace } from '../process/workspace';
import { reusing } from './cache';
import { type Checks, flagsFor } from './checks/flags';
import { PRELUDE } from './checks/prelude';
import { RUNTIME } from './checks/runtime';
import type { Compiler } from './compiler';
import { copyOf, type Edit, insertion, SUBSTITUTE_FOLDER, withOwnNames } from './copy';
import { type Diagnostic, readDiagnostics } from './diagnostics';
import { driverFor } from './driver';
import type { Repair } from './portability/repair';
import { type Source, withIncludes } from './sources';
import { EXECUTABLE, folderFor, make, type Made, type Order } from './toolchain';
import { WARNING_FLAGS } from './warnings';

export interface Project {
  readonly assignment: Assignment;
  readonly folder: string;
  readonly sources: readonly Source[];
  readonly chosen?: Source;
  readonly compiler: Compiler;
  readonly workspace: Workspace;
  /** How many of its files are compiled at once. */
  readonly jobs: number;
  /** The folder in which builds are kept for the next test. A stranger's are not. */
  readonly buildCache?: string;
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

const RUNTIME_FILE = 'gridworld_checks.cpp';
const PRELUDE_FILE = 'gridworld_prelude.h';

/** Narrowing in braces is only a warning in the compilers that courses use. A tab counts as one column. */
const COMMON_FLAGS = [...WARNING_FLAGS, '-Wno-narrowing', '-ftabstop=1'];
const FAMILY_FLAGS: Record<Compiler['family'], readonly string[]> = {
  gcc: ['-fno-diagnostics-show-caret'],
  clang: [
    '-fno-caret-diagnostics',
    '-ferror-limit=200',
    '-fno-spell-checking',
    '-Wimplicit-fallthrough',
    '-Qunused-arguments',
  ],
};

export function compile(project: Project, recipe: Recipe): Promise<Attempt> {
  return attempt(project, recipe, orderFor(project, recipe));
}

/** Only for what the compiler says under one more flag. Nothing is linked. */
export function consult(
  project: Project,
  recipe: Recipe,
  flag: string,
): Promise<Omit<Attempt, 'executable'>> {
  const order = orderFor(project, { ...recipe, checks: 'none' });
  return attempt(project, recipe, { ...order, flags: [...order.flags, flag], isLinked: false });
}

async function attempt(project: Project, recipe: Recipe, order: Order): Promise<Attempt> {
  const { sources, workspace, jobs, buildCache } = project;
  const cwd = folderFor(order, workspace);
  const makeAfresh = (): Promise<Made> => make(order, cwd, workspace, jobs);
  const raw = buildCache ? await reusing(buildCache, order, cwd, makeAfresh) : (await makeAfresh()).exit;
  const exit = { ...raw, stderr: withOwnNames(raw.stderr, sources) };
  const diagnostics = readDiagnostics(exit.stderr);
  const errors = diagnostics.filter(({ severity }) => severity === 'error');
  return { recipe, exit, executable: join(cwd, EXECUTABLE), diagnostics, errors };
}

/** The compiler works on a copy, with the recipe's changes made. */
function orderFor({ assignment, folder, sources, workspace, compiler }: Project, recipe: Recipe): Order {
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
  const files = new Map([
    ...copyOf(units, sources, edits),
    ...driver.files,
    ...prefaces.map(({ name, text }) => [`${SUBSTITUTE_FOLDER}/${name}`, text] as const),
    [PRELUDE_FILE, PRELUDE],
    [RUNTIME_FILE, RUNTIME],
  ]);

  const flags = [
    standard,
    ...COMMON_FLAGS,
    ...FAMILY_FLAGS[compiler.family],
    ...flagsFor(checks, compiler, fill),
    ...new Set(repairs.flatMap(({ flag }) => flag ?? [])),
    ...['-I', SUBSTITUTE_FOLDER],
    // A student's own header may lie above the folder. A stranger's may not.
    ...(workspace.enclosure ? [] : ['-iquote', dirname(join(folder, units[0].path))]),
    ...(isChecked ? ['-include', PRELUDE_FILE] : []),
  ];
  // The runtime is first, because Apple's linker starts the files in their order.
  return {
    compiler,
    flags,
    files,
    units: [...(isChecked ? [RUNTIME_FILE] : []), ...driver.names],
    isLinked: true,
  };
}

/** A header that one file lacks may clash with the names of another. */
function prefaceOf(unit: Source, repairs: readonly Repair[]): string {
  const paths = withIncludes([unit]).map(({ path }) => path);
  const own = repairs.filter(
    ({ places }) => places.length === 0 || places.some(({ path }) => paths.includes(path)),
  );
  return [...new Set(own.map(({ preface }) => preface ?? ''))].join('');
}
