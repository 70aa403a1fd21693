import { tmpdir } from 'node:os';
import { delimiter, dirname, isAbsolute, join } from 'node:path';
import { locateCommand, locateProgram } from '../process/locate';
import { type Exit, runProcess } from '../process/spawn';
import { withShortFolder } from '../process/windows';
import { CompilerError } from './compiler-error';
import { hasVisualStudio, installedCompilers } from './installations';

export interface Compiler {
  readonly path: string;
  /** The user's own, which come after ours and so overrule them. */
  readonly flags: readonly string[];
  /** For the compiler and for what it builds. */
  readonly env: NodeJS.ProcessEnv;
  /** What the user chose it with, if they did. */
  readonly setting?: string;
  /** All that it says of its version. */
  readonly banner: string;
  readonly family: 'gcc' | 'clang';
  /** The first number of its version, or 0. */
  readonly version: number;
}

export interface CompilerChoice {
  /** A name, a path or an installation's folder, with or without flags. */
  readonly compiler?: string;
  /** What to call that in a message. */
  readonly compilerSetting?: string;
  /** Another tool's choice, such as the C/C++ extension's. It is passed over if it is no use. */
  readonly suggestedCompiler?: string;
  readonly signal?: AbortSignal;
}

const MICROSOFT_COMPILER = /(^|[\\/])(clang-)?cl(\.exe)?$/i;

export async function findCompiler(choice: CompilerChoice = {}): Promise<Compiler> {
  const { compilerSetting = '--compiler', suggestedCompiler = '', signal } = choice;
  const value = choice.compiler?.trim();
  const setting = value ? compilerSetting : undefined;
  const names = value ? [value] : [suggestedCompiler, 'g++', 'clang++', ...installedCompilers()];

  for (const command of names.flatMap((name) => locateCommand(name, locateCompiler) ?? [])) {
    const path = await withShortFolder(command.path);
    const compiler = { path, flags: command.args, env: environmentFor(path), setting };
    // A Mac without the developer tools still has a g++, which only offers to install them.
    const exit = await askVersion(compiler, signal);
    if (exit?.code === 0) return { ...compiler, banner: exit.stdout, ...identify(exit.stdout) };
    if (exit && /Xcode.*licen[cs]e/i.test(exit.stdout + exit.stderr))
      throw new CompilerError({ tag: 'xcodeLicence' });
  }
  if (value) throw new CompilerError({ tag: 'wrongSetting', setting: compilerSetting, value });
  throw new CompilerError({ tag: hasVisualStudio() ? 'onlyVisualStudio' : 'missing' });
}

/** On a Mac, `g++` is clang. GCC's packagers put numbers of their own in brackets. */
export function identify(said: string): Pick<Compiler, 'family' | 'version'> {
  const [first] = said.replace(/\(.*?\)/g, '').split('\n');
  return {
    family: /clang|LLVM/.test(said) ? 'clang' : 'gcc',
    version: Number(/ (\d+)[.-]/.exec(first)?.[1] ?? 0),
  };
}

/** `gcc` and `clang` do not link C++'s library, so the C++ compiler beside them is taken. */
function locateCompiler(name: string): string | undefined {
  if (MICROSOFT_COMPILER.test(name)) return undefined;
  const forCpp = name
    .replace(/\bgcc(?=(-\d+)?(\.exe)?$)/i, 'g++')
    .replace(/\bclang(?=(-\d+)?(\.exe)?$)/i, 'clang++');
  // A bare name is never a folder: the current one may hold strangers' files.
  const inFolder = isAbsolute(name) ? [join(name, 'g++'), join(name, 'bin', 'g++')] : [];
  return [forCpp, ...inFolder].map((path) => locateProgram(path)).find(Boolean);
}

/** Undefined if it does not start, since the next one may. */
async function askVersion(
  { path, env }: Pick<Compiler, 'path' | 'env'>,
  signal?: AbortSignal,
): Promise<Exit | undefined> {
  const launch = { command: [path, '--version'], cwd: tmpdir(), env };
  return runProcess(launch, { milliseconds: 60_000, stdoutBytes: 2 ** 20 }, signal).catch(
    () => void signal?.throwIfAborted(),
  );
}

function environmentFor(compiler: string): NodeJS.ProcessEnv {
  // Errors are found by their English word.
  const env = { ...process.env, LC_ALL: 'C', LANGUAGE: 'C' };
  if (process.platform !== 'win32') return env;
  // MinGW's DLLs lie beside the compiler, and its temporary files belong in the workspace.
  return { ...env, PATH: dirname(compiler) + delimiter + process.env.PATH, TMP: '.', TEMP: '.', TMPDIR: '.' };
}
