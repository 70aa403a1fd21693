import assert from 'node:assert/strict';
import { Linter } from 'eslint';
import ts from 'typescript-eslint';
import { importRules } from '../scripts/lib/import-rules.mjs';

describe('the linter', () => {
  const config = { files: ['**/*.ts'], languageOptions: { parser: ts.parser }, ...importRules };
  const complaints = (file, code) =>
    new Linter()
      .verify(code, config, file)
      .map(({ message }) => message)
      .join('\n');

  for (const [file, code, complaint] of [
    ['server/core/board.ts', "import { rabbit } from '../library/rabbit';", /core points at nothing/],
    ['server/core/board.ts', "void import('../files/read');", /core points at nothing/],
    ['server/core/board.ts', "type Stats = import('node:fs').Stats;", /core points at nothing/],
    ['server/core/rabbit/world.ts', "export * from '../robot/items';", /never import each other/],
    [
      'server/core/rabbit/chase.ts',
      "import type { rabbitRules } from './rules';",
      /cycle: .*chase.ts → .*rules.ts → .*chase.ts/,
    ],
    [
      'server/judge/cpp/compiler.ts',
      "import type { Report } from '../report/report';",
      /only earlier stages/,
    ],
    ['server/judge/report/notes.ts', "import { FOX } from '../../core/rabbit/world';", /Only games\/ knows/],
    ['server/cli/test.ts', "void import('../judge/report/save');", /by its index/],
    ['client/board/index.ts', "import { testSolution } from '../../server/judge';", /runs in a browser/],
    ['server/requirements/check.ts', "import { readFileSync } from 'node:fs';", /core and the parser alone/],
    ['server/lsp/hover.ts', "import { loadChecker } from '../requirements/node';", /runs in a browser/],
    ['server/cli/lint.ts', "import { createChecker } from '../requirements/checker';", /by their index/],
    ['server/judge/pipeline.ts', "import { checkRequirements } from '../requirements/node';", /^$/],
    ['server/judge/report/notes.ts', "import type { Note } from '../compare/outcomes';", /^$/],
  ] as const) {
    it(`says ${complaint} of ${code} in ${file}`, () => assert.match(complaints(file, code), complaint));
  }
});
