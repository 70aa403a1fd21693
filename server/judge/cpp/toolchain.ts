import { existsSync, readFileSync } from 'node:fs';
import { join, resolve, sep } from 'node:path';
import pLimit from 'p-limit';
import type { Exit } from '../process/spawn';
import type { Workspace } from '../process/workspace';
import type { Compiler } from './compiler';

export const COMPILE_SECONDS = 60;
export const EXECUTABLE = 'solution.exe';

/** All that the compiler is given. */
export interface Order {
  readonly compiler: Compiler;
  readonly flags: readonly string[];
  readonly files: ReadonlyMap<string, string>;
  /** Those of the files that are compiled, in the order in which they are linked. */
  readonly units: readonly string[];
  readonly isLinked: boolean;
}

export interface Made {
  readonly exit: Exit;
  /** The files outside its folder that the compiler read. Absent if it stopped before it could list them. */
  readonly headers?: readonly string[];
}

/** On a Mac, clang gathers the lines that atos needs only in a command that compiles something. */
const EMPTY_UNIT = 'gridworld_empty.cpp';

export function folderFor({ files }: Order, workspace: Workspace): string {
  return workspace.makeFolder(new Map([...files, [EMPTY_UNIT, '']]));
}

/** Compiles the units side by side and links them. Paths are relative: MinGW cannot open every path that Windows can. */
export async function make(order: Order, cwd: string, workspace: Workspace, jobs: number): Promise<Made> {
  const { compiler, flags, units, isLinked } = order;
  const deadline = performance.now() + COMPILE_SECONDS * 1000;
  const run = (...args: string[]): Promise<Exit> => {
    const command = [compiler.path, ...flags, ...args, ...compiler.flags];
    return workspace.run(
      { role: 'compile', command, cwd, env: compiler.env, reads: [], writes: [cwd] },
      { milliseconds: Math.max(1, deadline - performance.now()), stdoutBytes: 0 },
    );
  };

  const limit = pLimit(jobs);
  const compiles = units.map((unit, index) => limit(run, '-MD', '-c', unit, '-o', `${index}.o`));
  // None may outlive the workspace, also after a cancellation.
  await Promise.allSettled(compiles);
  const exits = await Promise.all(compiles);
  if (isLinked && exits.every(({ code }) => code === 0))
    exits.push(await run(...units.map((_, index) => `${index}.o`), EMPTY_UNIT, '-o', EXECUTABLE));

  const worst = exits.find(({ breach }) => breach) ?? exits.find(({ code }) => code !== 0) ?? exits[0];
  const lists = units.map((_, index) => join(cwd, `${index}.d`));
  return {
    exit: { ...worst, stderr: exits.map(({ stderr }) => stderr).join('') },
    headers: lists.every(existsSync) ? headersIn(lists, cwd) : undefined,
  };
}

/** Each list is a rule for `make`. */
function headersIn(lists: readonly string[], cwd: string): string[] {
  const words = lists.flatMap((list) => readFileSync(list, 'utf8').match(/(?:\\ |\S)+/g) ?? []);
  const paths = [...new Set(words)].filter((word) => word !== '\\');
  return paths
    .map((word) => resolve(cwd, word.replace(/\\([ #])|\$(\$)/g, '$1$2')))
    .filter((path) => !path.startsWith(cwd + sep));
}
