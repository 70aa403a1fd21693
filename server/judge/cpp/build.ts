import { dirname, join, resolve } from 'node:path';
import type { Assignment } from '../assignment';
import type { Exit } from '../process/spawn';
import type { Workspace } from '../process/workspace';
import type { Compiler } from './compiler';
import { CompilerError } from './compiler-error';
import { copyOf, withOwnNames } from './copy';
import { driverFor } from './driver';
import { type CodeRemark, type CompileFailure, DRIVER, failureSaying, readErrors } from './errors';
import { readLinkErrors } from './link-errors';
import { type Source, sourceOf, withIncludes } from './sources';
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

interface Attempt extends Recipe {
  readonly exit: Exit;
  readonly errors: number;
}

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

const COMPILE_SECONDS = 60;
const EXECUTABLE = 'solution.exe';
/** The usual one first: Apple's compiler would otherwise assume C++98. Before C++17, `empty` and `size` were free names. */
const STANDARDS = ['-std=gnu++17', '-std=gnu++2a', '-std=gnu++14'];
/** Narrowing in braces is only a warning in the compilers that courses use. */
const LENIENCE = ['-w', '-Wno-narrowing'];
const UNKNOWN_STANDARD = /(unrecognized|invalid value).*-std=/;

export async function build(project: Project): Promise<Build & Pick<Compilation, 'milliseconds'>> {
  const started = performance.now();
  return { ...(await tryRecipes(project)), milliseconds: performance.now() - started };
}

/** If none works, the errors are those of the likeliest files, under the standard that came closest. */
async function tryRecipes(project: Project): Promise<Build> {
  const sets = chooseUnits(project.assignment, project.sources, project.chosen);
  if (sets.length === 0)
    return { units: [], standard: STANDARDS[0], failure: failureSaying('There is no .cpp file.') };

  const attempts: Attempt[] = [];
  for (const standard of STANDARDS) {
    const broken = new Set<string | undefined>();
    const isBroken = ({ path }: Source): boolean => broken.has(resolve(project.folder, path));
    for (const units of sets) {
      if (withIncludes(units).some(isBroken)) continue;
      const { exit, executable } = await compile(project, { units, standard });
      if (exit.code === 0) return { units, standard, executable };
      const { errors } = readErrors(exit.stderr, project.folder);
      const isUnknown = UNKNOWN_STANDARD.test(exit.stderr);
      attempts.push({ units, standard, exit, errors: isUnknown ? Infinity : errors.length });
      if (isUnknown || exit.breach) break;
      for (const { location } of errors) broken.add(location?.file);
    }
    // Another standard is no help to the linker, or to a compiler that had to be stopped.
    const exits = attempts.filter((attempt) => attempt.standard === standard).map(({ exit }) => exit);
    if (exits.some(({ breach }) => breach) || exits.every(({ stderr }) => readLinkErrors(stderr).length > 0))
      break;
  }
  const closest = attempts
    .filter(({ units }) => units === sets[0])
    .reduce((best, next) => (next.errors < best.errors ? next : best));
  return { ...closest, failure: await explainFailure(project, closest, closest.exit) };
}

/** Works on a copy, by relative paths: MinGW cannot open every path that Windows can. */
export async function compile(
  project: Project,
  { units, standard }: Recipe,
  flags: readonly string[] = [],
): Promise<{ exit: Exit; executable: string }> {
  const { assignment, folder, sources, workspace, compiler } = project;
  const { names, files } = driverFor(units, sources, assignment.entryFunction);
  // A student's own header may lie above the folder. A stranger's may not.
  const outside = workspace.enclosure ? [] : ['-iquote', dirname(join(folder, units[0].path))];

  const cwd = workspace.makeFolder(new Map([...copyOf(units, sources), ...files]));
  const command = [
    compiler.path,
    standard,
    ...LENIENCE,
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
  return { exit: { ...exit, stderr: withOwnNames(exit.stderr, sources) }, executable: join(cwd, EXECUTABLE) };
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
    const { path, setting } = project.compiler;
    throw new CompilerError({ tag: 'buildsNothing', path, said, setting });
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
