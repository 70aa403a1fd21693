import type { EntryFunction } from '../assignment';
import { type Attempt, compile, consult, type Project } from './compile';
import { CompilerError } from './compiler-error';
import { DRIVER } from './driver';
import { type CompileFailure, failureOf, failureSaying, placeIn, readErrors } from './errors';
import { nameIn, readLinkErrors } from './link-errors';
import { PROBLEMS } from './selection-notes';
import { isUnit, type Source, sourceOf, withIncludes } from './sources';
import { COMPILE_SECONDS } from './toolchain';

const SAMPLE = sourceOf(
  'sample.cpp',
  '#include <string>\nint main() { return std::string("ab").size() - 2; }\n',
);

export function explainNoUnits({ sources }: Project): CompileFailure {
  const unit = sources.find(isUnit);
  return failureSaying(
    unit?.problem ? `${unit.path} cannot be compiled: ${PROBLEMS[unit.problem]}.` : 'There is no .cpp file.',
  );
}

/** Rejects where the compiler is at fault, and not the program. */
export async function explainFailure(project: Project, attempt: Attempt): Promise<CompileFailure> {
  const { recipe, exit, errors } = attempt;
  if (exit.breach === 'hang')
    return failureSaying(`The compiler had not finished after ${COMPILE_SECONDS} seconds.`);
  const { entryFunction, ...withOwnMain } = project.assignment;
  const withoutDriver: Project = { ...project, assignment: withOwnMain };
  const program = withIncludes(recipe.units);

  const [first] = errors;
  const unlinked = readLinkErrors(exit.stderr);
  const isPlainlyOwn = first
    ? first.isInOwnFile && !/No such file|not found/.test(first.message)
    : unlinked.length > 0 &&
      !/\bstd::(ios_base|allocator)|__gxx_personality/.test(exit.stderr.replace(/\(.*/g, ''));
  if (!isPlainlyOwn) {
    const check = await compile(withoutDriver, { ...recipe, checks: 'none', units: [SAMPLE], repairs: [] });
    const { path, setting } = project.compiler;
    const said = check.exit.stderr.split('\n')[0].slice(0, 200);
    if (check.exit.code !== 0) throw new CompilerError({ tag: 'buildsNothing', path, said, setting });
  }

  if (entryFunction && errors.some(({ file, place }) => file.startsWith(DRIVER) || !place)) {
    // An unclosed brace shows only in the driver that follows it.
    const alone = await consult(withoutDriver, recipe, '-fsyntax-only');
    if (alone.exit.code !== 0) return readErrors(alone.exit.stderr, project.folder, program);
    return lacksEntry(project, entryFunction, program);
  }
  if (
    entryFunction &&
    unlinked.some((error) => error.tag === 'missing' && nameIn(error) === entryFunction.name)
  )
    return lacksEntry(project, entryFunction, program);
  return readErrors(exit.stderr, project.folder, program);
}

function lacksEntry(
  { folder }: Project,
  { name, signature }: EntryFunction,
  program: readonly Source[],
): CompileFailure {
  const [defined, declared] = (['definitions', 'declarations'] as const).map((kind) =>
    program
      .flatMap((source) =>
        source.outline[kind]
          .filter((item) => item.name.toLowerCase() === name.toLowerCase())
          .map(({ offset }) => placeIn(source, offset)),
      )
      .at(0),
  );
  const message = defined
    ? `This is not the function that the handout asks for. Its declaration and its definition must both be ${signature}.`
    : `${name}() is ${declared ? 'declared but never defined' : 'not defined'}. Write its body in a .cpp file: ${signature}.`;
  return failureOf([{ message, place: defined ?? declared }], folder, program);
}
