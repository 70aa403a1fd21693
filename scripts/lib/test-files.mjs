import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { closeSync, globSync, mkdirSync, openSync, readFileSync, rmSync } from 'node:fs';
import path from 'node:path';
import { fail, root } from './shell.mjs';

export const MOCHA_FLAGS = ['--forbid-only', '--fail-zero'];
/** The judge spreads its own runs over the cores. More files at once would hold those up to their time limits. */
const AT_ONCE = 2;

export const filesMatching = (patterns, exclude) => globSync(patterns, { cwd: root, exclude }).sort();

export function emptyFolder(name) {
  const folder = path.join(root, '.vscode-test', name);
  rmSync(folder, { recursive: true, force: true });
  mkdirSync(folder, { recursive: true });
  return folder;
}

/**
 * Gives each file a mocha of its own. The judge's tests start thousands of programs, and the more memory a process has
 * taken, the longer each start takes.
 */
export async function runTestFiles(mocha, files, env) {
  if (files.length === 0) fail('There are no test files.');
  const logs = emptyFolder('logs');
  const waiting = files.entries();
  const failed = [];
  const notRun = [];
  const work = async () => {
    for (const [index, file] of waiting) {
      const command = [...mocha, ...MOCHA_FLAGS, '--no-color', file];
      const { code, output } = await runLogged(command, env, path.join(logs, `${index}.txt`));
      const summary = code === 0 && /\d+ passing.*/.exec(output)?.[0];
      console.log(`${file}: ${summary || `FAILED\n${output}`}`);
      if (!summary) failed.push(file);
      notRun.push(...(output.match(/^NOT RUN.*/gm) ?? []));
    }
  };
  await Promise.all(Array.from({ length: AT_ONCE }, work));
  for (const line of notRun) console.log(line);
  if (failed.length > 0) fail(`Failed: ${failed.join(', ')}`);
}

/** Through a file, because Windows' Node under Wine cannot use a Linux pipe. */
async function runLogged([program, ...args], env, log) {
  const [output, input] = [openSync(log, 'w'), openSync(log, 'r')];
  const [code] = await once(spawn(program, args, { cwd: root, env, stdio: [input, output, output] }), 'exit');
  [output, input].forEach(closeSync);
  return { code, output: readFileSync(log, 'utf8') };
}
