import assert from 'node:assert/strict';
import { execFile } from 'node:child_process';
import { mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join, resolve } from 'node:path';

export const SOLUTIONS = resolve('test/solutions');
export const CLI = resolve('dist/cli.js');

const scratch = mkdtempSync(join(tmpdir(), 'judge-test-'));
process.on('exit', () => rmSync(scratch, { recursive: true, force: true }));

/** An environment that hides the PATH and the folders of Windows' installers. */
export const NO_COMPILER = {
  PATH: '',
  SystemDrive: 'Q:',
  ProgramFiles: '',
  ProgramW6432: '',
  'ProgramFiles(x86)': '',
  ProgramData: '',
  // Not blank, or the build cache would land in the current folder.
  LOCALAPPDATA: scratch,
  USERPROFILE: scratch,
};

export type Files = Record<string, string>;
/** Text to find and text to put in its place, as many pairs as it takes. */
export type Substitutions = string[];

export function folderOf(files: Files = {}) {
  const folder = mkdtempSync(join(scratch, 'f'));
  for (const [name, text] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), text);
  }
  return folder;
}

export function under(folder: string, files: Files): Files {
  return Object.fromEntries(Object.entries(files).map(([name, text]) => [`${folder}/${name}`, text]));
}

/** The files of a solution such as `rabbit/plain`, with a mistake planted in them. */
export function solution(name: string, ...substitutions: Substitutions): Files {
  const folder = join(SOLUTIONS, name);
  const files = Object.fromEntries(
    readdirSync(folder, { recursive: true, encoding: 'utf8' })
      .filter((file) => statSync(join(folder, file)).isFile())
      .map((file) => [file, readFileSync(join(folder, file), 'utf8')]),
  );
  for (let index = 0; index < substitutions.length; index += 2) {
    const [from, to] = substitutions.slice(index);
    const file = Object.keys(files).find((key) => files[key].includes(from));
    assert.ok(file, `${name} does not contain ${from}`);
    files[file] = files[file].replaceAll(from, () => to);
  }
  return files;
}

/** The solutions of an assignment that are kept as folders, by names such as `robot/plain`. */
export function solutionsOf(assignment: string) {
  return readdirSync(join(SOLUTIONS, assignment), { withFileTypes: true })
    .filter((entry) => entry.isDirectory())
    .map(({ name }) => `${assignment}/${name}`);
}

/** Each is a kept solution with one mistake, which its writer has described. */
export function wrongSolutions(assignment: string): { base: string; mistake: string; files: Files }[] {
  const variants = JSON.parse(readFileSync(join(SOLUTIONS, assignment, 'wrong.json'), 'utf8'));
  return variants.map(({ base, edits, mistake }) => ({
    base,
    mistake,
    files: solution(`${assignment}/${base}`, ...edits.flat()),
  }));
}

export function gridworld(args: string[], env: NodeJS.ProcessEnv = {}) {
  return new Promise<{ code: unknown; stdout: string; stderr: string }>((done) => {
    // Windows ignores the letter case of a variable's name.
    const changed = Object.keys(env).map((name) => name.toUpperCase());
    const kept = Object.entries(process.env).filter(([name]) => !changed.includes(name.toUpperCase()));
    execFile(
      process.execPath,
      [CLI, ...args],
      { env: { ...Object.fromEntries(kept), ...env } },
      (error, stdout, stderr) => done({ code: error?.code ?? 0, stdout, stderr }),
    );
  });
}
