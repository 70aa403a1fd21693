import { tmpdir } from 'node:os';
import { delimiter, dirname } from 'node:path';
import { locateProgram, splitCommand } from '../process/locate';
import { runProcess } from '../process/spawn';

export interface Compiler {
  readonly path: string;
  /** The user's own, which come after ours and so overrule them. */
  readonly flags: readonly string[];
  /** For the compiler and for what it builds. */
  readonly env: NodeJS.ProcessEnv;
}

const HOW_TO_GET_ONE: Partial<Record<NodeJS.Platform, string>> = {
  win32:
    'Install MSYS2, run "pacman -S mingw-w64-ucrt-x86_64-gcc" in it, add C:\\msys64\\ucrt64\\bin to PATH, and restart the editor or terminal.',
  darwin: 'Run "xcode-select --install" in a terminal.',
};

export const GET_A_COMPILER =
  HOW_TO_GET_ONE[process.platform] ?? 'Install g++: on Debian or Ubuntu, run "sudo apt install g++".';

/** `configured` is a name or a path, with or without flags. */
export async function findCompiler(configured?: string, signal?: AbortSignal): Promise<Compiler> {
  const wanted = configured?.trim();
  for (const [name, ...flags] of wanted ? [splitCommand(wanted)] : [['g++'], ['clang++']]) {
    const path = locateProgram(name);
    if (!path) continue;
    const compiler = { path, flags, env: environmentFor(path) };
    // A Mac without the developer tools still has a g++, which only offers to install them.
    const launch = { command: [path, '--version'], cwd: tmpdir(), env: compiler.env };
    const exit = await runProcess(launch, { milliseconds: 60_000, stdoutBytes: 2 ** 20 }, signal);
    if (exit.code === 0) return compiler;
  }
  const problem = wanted
    ? `the compiler "${wanted}" cannot be run`
    : 'no C++ compiler was found (g++ or clang++)';
  throw new Error(`${problem}. ${GET_A_COMPILER}`);
}

function environmentFor(compiler: string): NodeJS.ProcessEnv {
  // Errors are found by their English word.
  const env = { ...process.env, LC_ALL: 'C', LANGUAGE: 'C' };
  if (process.platform !== 'win32') return env;
  // MinGW's DLLs lie beside the compiler, and its tools stumble on non-Latin letters in the temporary folder.
  return { ...env, PATH: dirname(compiler) + delimiter + process.env.PATH, TMP: '.', TEMP: '.', TMPDIR: '.' };
}
