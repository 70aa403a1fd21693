import { execFile } from 'node:child_process';
import { availableParallelism } from 'node:os';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { assignmentNamed } from '../../../server/judge';
import { FORKING } from '../../../server/judge/cpp/checks/forking';
import { FORK_VARIABLE } from '../../../server/judge/cpp/checks/protocol';
import { judgeProgram } from '../../../server/judge/pipeline';
import { Workspace } from '../../../server/judge/process/workspace';
import { commandProgram } from '../../../server/judge/run/program';
import { DEFAULT_TIME_LIMIT } from '../../../server/judge/run/timed-runner';
import { builtInCases } from '../../../server/judge/suite/cases';
import { type Files, folderOf } from './solutions';

/** The part of the judge's runtime that forks, without its checks on memory. */
const FORKS = `
#include <stdlib.h>
#include <string.h>
#include <unistd.h>
#define UNCHECKED
${FORKING}
__attribute__((constructor(101))) static void start() {
  if (getenv("${FORK_VARIABLE}")) fork_for_each_case();
}
`;

/**
 * Compiles many solutions into one program, each in a namespace, which takes a tenth of the time.
 * Returns the command that runs each.
 */
export async function compileTogether(assignment: 'rabbit' | 'robot', solutions: Files[]) {
  const includes = new Set(['#include <cstdlib>', '#include <algorithm>', '#include <cmath>']);
  const bodies = solutions.map((files, index) => {
    const names = Object.keys(files).filter((name) => assignment === 'robot' || name === 'rabbit.cpp');
    const text = names
      .sort((a, b) => Number(b.endsWith('.h')) - Number(a.endsWith('.h')))
      .map((name) => files[name])
      .join('\n');
    for (const line of text.match(/^#include <.*/gm) ?? []) includes.add(line);
    // Without this, an index out of range would find the same table in the next solution, and pass.
    const padded = text
      .replace(/(const char\* const \w+)\[8\] = \{([^}]*)\}/g, `$1[40] = {$2${', "?"'.repeat(32)}}`)
      .replace(/(const int \w+)\[8\]/g, '$1[40]');
    return `namespace s${index} {\n${padded.replace(/^#(include|pragma).*/gm, '')}\n}`;
  });
  const call = assignment === 'rabbit' ? 'rabbit(argv[2], argv[3]), 0' : 'main(argc - 1, argv + 1)';
  const cases = solutions.map((_, index) => `case ${index}: return s${index}::${call};`);
  const main = `int main(int argc, char* argv[]) { switch (std::atoi(argv[1])) { ${cases.join('\n')} } }`;
  const files = { 'all.cpp': [...includes, ...bodies, main].join('\n'), 'forks.cpp': FORKS };
  const cwd = folderOf(files);
  await promisify(execFile)('g++', ['-std=gnu++17', '-w', ...Object.keys(files), '-o', 'all.exe'], { cwd });
  const names = assignment === 'rabbit' ? '{input} {output}' : '{input}';
  return solutions.map((_, index) => `"${join(cwd, 'all.exe')}" ${index} ${names}`);
}

/**
 * Tests one of those commands as a student's C++ is tested: it starts once, and forks for each case. To start a
 * process from Node takes longer than all the rest.
 */
export async function testForking(name: 'rabbit' | 'robot', command: string) {
  const assignment = assignmentNamed(name);
  const workspace = new Workspace();
  try {
    const report = await judgeProgram(
      { ...commandProgram(command, folderOf()), folder: undefined, hasChecks: true },
      {
        assignment,
        workspace,
        // Only the judge's own main can call a solution twice.
        cases: builtInCases(assignment).filter(({ earlierInput }) => !earlierInput),
        isWholeSuite: true,
        isExact: false,
        timeLimit: DEFAULT_TIME_LIMIT,
        mostHangs: 3,
        jobs: availableParallelism(),
      },
    );
    return await report({ shrinks: true });
  } finally {
    workspace.remove();
  }
}
