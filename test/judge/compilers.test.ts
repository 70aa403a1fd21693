import assert from 'node:assert/strict';
import { chmodSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { assignmentNamed } from '../../server/judge';
import { findCompiler } from '../../server/judge/cpp/compiler';
import { CompilerError } from '../../server/judge/cpp/compiler-error';
import { readErrors } from '../../server/judge/cpp/errors';
import { BlockedError } from '../../server/judge/process/blocked';
import { runProcess } from '../../server/judge/process/spawn';
import { findingOf } from '../../server/judge/report/faults';
import { endingOf } from '../../server/judge/run/ending';
import { on } from '../support/systems';
import { folderOf, gridworld, solution } from './support/solutions';

function script(name: string, text: string) {
  const path = join(folderOf({ [name]: `#!/bin/sh\n${text}\n` }), name);
  chmodSync(path, 0o755);
  return path;
}

describe('finding the compiler', () => {
  it("takes an installation's folder, with flags", async () => {
    const { path } = await findCompiler();
    const found = await findCompiler({ compiler: `${dirname(path)} -O1` });
    assert.deepEqual([found.path, found.flags], [path, ['-O1']]);
  });

  it("passes over another tool's choice that is no use", async () => {
    for (const suggestedCompiler of ['cl.exe', 'no-such-compiler'])
      assert.equal((await findCompiler({ suggestedCompiler })).path, (await findCompiler()).path);
  });

  on('Linux or macOS').it(
    'takes a path with spaces and no quotes, and the g++ beside a suggested gcc',
    async () => {
      const path = script('Program Files/My Tools/g++', 'true');
      const found = await findCompiler({ compiler: `${path} -I "a b"` });
      assert.deepEqual([found.path, found.flags], [path, ['-I', 'a b']]);
      assert.equal((await findCompiler({ suggestedCompiler: path.replace('g++', 'gcc') })).path, path);
    },
  );

  on('Linux or macOS').it("names Xcode's licence", () => {
    const compiler = script(
      'g++',
      'echo "You have not agreed to the Xcode license agreements." >&2; exit 69',
    );
    return assert.rejects(findCompiler({ compiler }), /sudo xcodebuild -license/);
  });

  for (const [reason, said] of Object.entries({
    'it is older than that': "g++: error: unrecognized command line option '$1'",
    "the system's own header clashes with it":
      '/mingw/include/rpcndr.h:64:11: error: reference to byte is ambiguous',
  })) {
    on('Linux or macOS').it(`builds without C++17 where ${reason}`, async () => {
      const compiler = script(
        'g++',
        `case $1 in -std=gnu++17|-std=gnu++2a) echo "${said}" >&2; exit 1;; esac; exec g++ "$@"`,
      );
      const folder = folderOf(solution('rabbit/other'));
      assert.equal(
        (await gridworld(['test', folder, '--case', 'moving/handout', '--compiler', compiler])).code,
        0,
      );
    });
  }

  for (const [platform, steps] of [
    ['win32', /MSYS2/],
    ['darwin', /xcode-select/],
    ['linux', /apt install/],
  ] as const) {
    it(`gives the steps for ${platform}`, () =>
      assert.match(new CompilerError({ tag: 'missing' }, platform).message, steps));
  }
});

describe("each system's linker", () => {
  const STRING = 'std::__1::basic_string<char, std::__1::char_traits<char>, std::__1::allocator<char>>';
  for (const [said, plain] of [
    [
      `Undefined symbols for architecture arm64:\n  "RobotGame::loadRow(int, ${STRING})", referenced from:\n      _main in main-1.o`,
      /^RobotGame::loadRow\(int, string\) is used but never defined/,
    ],
    [
      'ld: Undefined symbols:\n  RobotGame::pickup(), referenced from:\n      _main in main-1.o',
      /^RobotGame::pickup\(\) is used/,
    ],
    ['ld.lld: error: undefined symbol: show(int)', /^show\(int\) is used/],
    ["crt0_c.c:(.text.startup+0x2e): undefined reference to `WinMain'", /^There is no main/],
    [
      "duplicate symbol 'show(int)' in:\n    a.o\n    b.o\nld: 1 duplicate symbol for architecture arm64",
      /^show\(int\) is defined more than once/,
    ],
    [
      "b.cpp:(.text+0x0): multiple definition of `show(int)'; a.o:a.cpp:(.text+0x0): first defined here",
      /^show\(int\) is defined more than once/,
    ],
  ] as const) {
    it(`is put in plain words: ${said.split('\n')[0]}`, () => {
      const [error, ...others] = readErrors(said, '.').errors;
      assert.match(error.message, plain);
      assert.deepEqual(others, []);
    });
  }
});

describe("each system's way to end a program", () => {
  for (const [exit, words] of [
    [{ code: 0xc0000409 }, /an exception was not caught/],
    [{ code: 3, stderr: "Assertion '__n < this->size()' failed." }, /a check failed/],
    [{ code: 0xc000001d }, /without returning its value/],
    [{ code: 0xc0000374 }, /deleting it twice/],
    [{ signal: 'SIGTRAP' }, /without returning its value/],
    [{ signal: 'SIGXCPU' }, /did not end in time/],
  ] as const) {
    it(`is put in plain words: ${JSON.stringify(exit)}`, () => {
      const whole = { code: null, signal: null, stderr: '', ...exit };
      const ending = endingOf(whole, false);
      assert.match(
        findingOf(assignmentNamed('robot'), { test: {}, run: { ...whole, ending } }, { kind: ending })
          .message,
        words,
      );
    });
  }

  it('does not blame the student for a program that cannot start', async () => {
    const cwd = folderOf();
    const launch = { command: [join(cwd, 'quarantined.exe')], cwd, env: process.env };
    await assert.rejects(
      runProcess(launch, { milliseconds: 60_000, stdoutBytes: 0 }),
      /would not start quarantined.exe/,
    );
    assert.match(
      new BlockedError('solution.exe', 'refused', undefined, 'win32').message,
      /Smart App Control/,
    );
  });
});
