import { dirname, join, posix, resolve } from 'node:path';
import type { Assignment } from '../assignment';
import type { Exit } from '../process/spawn';
import type { Workspace } from '../process/workspace';
import { type Compiler, GET_A_COMPILER } from './compiler';
import { driverFor } from './driver';
import { type CompileFailure, COPY, DRIVER, failureSaying, readErrors } from './errors';
import { INCLUDE, type Source, sourceOf, withIncludes } from './sources';
import { chooseUnits } from './units';

export interface Project {
  readonly assignment: Assignment;
  readonly folder: string;
  readonly sources: readonly Source[];
  readonly chosen?: Source;
  readonly compiler: Compiler;
  readonly workspace: Workspace;
}

/** The files to compile and the language standard. */
export interface Recipe {
  readonly units: readonly Source[];
  readonly standard: string;
}

type Build = Recipe & ({ readonly executable: string } | { readonly failure: CompileFailure });

/** What a report says of a build. */
export interface Compilation {
  readonly units: readonly Source[];
  readonly milliseconds: number;
  readonly failure?: CompileFailure;
}

const COMPILE_SECONDS = 60;
const EXECUTABLE = 'solution.exe';
/** Apple's compiler would otherwise assume C++98. */
const USUAL_STANDARD = '-std=gnu++17';
const NEWER_STANDARD = '-std=gnu++2a';

export async function build(project: Project): Promise<Build & Pick<Compilation, 'milliseconds'>> {
  const started = performance.now();
  return { ...(await tryRecipes(project)), milliseconds: performance.now() - started };
}

/** If none works, the errors are those of the likeliest. */
async function tryRecipes(project: Project): Promise<Build> {
  const sets = chooseUnits(project.assignment, project.sources, project.chosen);
  if (sets.length === 0) {
    return { units: [], standard: USUAL_STANDARD, failure: failureSaying('There is no .cpp file.') };
  }
  let first: Exit | undefined;
  for (const standard of [USUAL_STANDARD, NEWER_STANDARD]) {
    const broken = new Set<string | undefined>();
    const isBroken = ({ path }: Source): boolean => broken.has(resolve(project.folder, path));
    for (const units of sets) {
      if (first?.breach || withIncludes(units).some(isBroken)) continue;
      const { exit, executable } = await compile(project, { units, standard });
      if (exit.code === 0) return { units, standard, executable };
      first ??= exit;
      for (const { location } of readErrors(exit.stderr, project.folder).errors) broken.add(location?.file);
    }
    // Another standard is no help to the linker.
    if (!project.sources.some(isBroken)) break;
  }
  const recipe = { units: sets[0], standard: USUAL_STANDARD };
  return { ...recipe, failure: await explainFailure(project, recipe, first as Exit) };
}

/** Works on a copy, by relative paths: MinGW cannot open every path that Windows can. */
export async function compile(
  project: Project,
  { units, standard }: Recipe,
  flags: readonly string[] = [],
): Promise<{ exit: Exit; executable: string }> {
  const { assignment, folder, workspace, compiler } = project;
  const { names, files } = driverFor(units, assignment.entryFunction);
  // A student's own header may lie above the folder. A stranger's may not.
  const outside = workspace.enclosure ? [] : ['-iquote', dirname(join(folder, units[0].path))];

  const cwd = workspace.makeFolder(new Map([...copyOf(units), ...files]));
  const command = [
    compiler.path,
    standard,
    '-w',
    ...flags,
    ...outside,
    ...names,
    ...compiler.flags,
    '-o',
    EXECUTABLE,
  ];
  const exit = await workspace.run(
    { role: 'compile', command, cwd, env: compiler.env, reads: [], writes: [cwd] },
    { milliseconds: COMPILE_SECONDS * 1000, stdoutBytes: 0 },
  );
  return { exit, executable: join(cwd, EXECUTABLE) };
}

/** An include that works on the student's own system, whatever its letter case or slashes, works in the copy. */
function copyOf(units: readonly Source[]): Map<string, string> {
  const copy = ({ path, text, includes }: Source): string =>
    text.replace(INCLUDE, (whole, directive: string, name: string) => {
      const file = includes.get(name);
      return file ? `${directive}"${posix.relative(`/${posix.dirname(path)}`, `/${file.path}`)}"` : whole;
    });
  return new Map(withIncludes(units).map((source) => [`${COPY}/${source.path}`, copy(source)]));
}

async function explainFailure(project: Project, recipe: Recipe, exit: Exit): Promise<CompileFailure> {
  if (exit.breach === 'hang')
    return failureSaying(`The compiler had not finished after ${COMPILE_SECONDS} seconds.`);
  const { entryFunction, ...withOwnMain } = project.assignment;
  const withoutDriver: Project = { ...project, assignment: withOwnMain };

  const text = '#include <string>\nint main() { return std::string("ab").size() - 2; }\n';
  const sample = [sourceOf('sample.cpp', text)];
  const check = await compile(withoutDriver, { ...recipe, units: sample });
  if (check.exit.code !== 0) {
    const said = check.exit.stderr.split('\n')[0].slice(0, 200);
    throw new Error(
      `${project.compiler.path} cannot build even a small C++ program (${said}). ${GET_A_COMPILER}`,
    );
  }

  if (!entryFunction || !new RegExp(`^${DRIVER}.*error: `, 'm').test(exit.stderr))
    return readErrors(exit.stderr, project.folder);
  // An unclosed brace shows only in the driver that follows it.
  const alone = await compile(withoutDriver, recipe, ['-fsyntax-only']);
  if (alone.exit.code !== 0) return readErrors(alone.exit.stderr, project.folder);
  return failureSaying(
    `${recipe.units[0].path} does not define the function that the handout asks for: ${entryFunction.signature}.`,
  );
}
