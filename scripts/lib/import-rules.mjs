// The import rule of docs/architecture.md, as a piece of ESLint's configuration.
import imports from './import-plugin.mjs';

/** Each may import only those before it, and the judge's `assignment.ts`, `folder.ts` and `once.ts`. */
const JUDGE_ORDER = [
  'process/',
  'suite/',
  'cpp/',
  'checks/',
  'run/',
  'compare/',
  'diagnose/',
  'marks/',
  'report/',
  'pipeline',
  'games/',
  'detect',
  'test-solution',
  'course/',
  'index',
];

const ban = (from, to, because) => ({
  from: new RegExp(`^(?:${from})`),
  to: new RegExp(`^(?:${to})`),
  because,
});
const judge = (names) => `server/judge/(?:${names.join('|')})`;
const OWN_FILE = '(?:client|server|media)/';

const BANS = [
  ban('server/core/', '(?!server/core/)', 'The core points at nothing.'),
  ban('server/(?:core|requirements|judge/games)/rabbit/', '.*/robot/', 'The games never import each other.'),
  ban('server/(?:core|requirements|judge/games)/robot/', '.*/rabbit/', 'The games never import each other.'),

  ban('(?!client/)', 'vscode$|vscode-languageclient|client/', 'Only client/ knows the editor.'),
  ban('(?!server/lsp/)', 'vscode-languageserver', 'Only server/lsp knows LSP types.'),
  ban(
    'server/lsp/(?!protocol)',
    'vscode-languageserver$',
    'Import it through protocol.ts, which loads it once.',
  ),
  ban('(?!server/judge/process/)', '(?:node:)?child_process$', 'Only server/judge/process starts processes.'),
  ban(
    'media/|client/(?!node|testing/)|server/lsp/(?!node)',
    'node:|server/(?!core/|lsp/|requirements/index)|client/testing/',
    'This code also runs in a browser.',
  ),
  ban('server/', 'media/', 'The server does not know the webview.'),
  ban(
    'media/|client/',
    'server/(?!core/|judge/|requirements/)',
    'Of the server, import only the core, the requirements and the judge.',
  ),
  ban('client/', 'media/(?!protocol)', 'Of the webview, import only its protocol.'),

  ban(
    'server/requirements/(?!node)',
    '(?!server/(?:core/|requirements/(?!node))|web-tree-sitter$)',
    'The requirements build on the core and the parser alone.',
  ),
  ban('server/requirements/node', '(?!server/requirements/|node:)', 'This entry only loads the parser.'),
  ban('(?!server/requirements/cpp/parser)', 'web-tree-sitter', 'Only one file knows the parser.'),
  ban(
    '(?!server/requirements/)',
    'server/requirements/(?!index|node)',
    'Reach the requirements by their index, or their Node entry.',
  ),

  ban('(?!server/judge/)', 'server/judge/(?!index)', 'Reach the judge by its index.'),
  ban(
    'server/judge/',
    `(?!server/(?:judge|core|files|requirements)/)${OWN_FILE}`,
    'The judge builds on the core, the requirements and server/files alone.',
  ),
  ban(
    'server/judge/(?!games/)',
    'server/(?:core|judge/games)/(?:rabbit|robot)/',
    'Only games/ knows a rabbit from a robot.',
  ),
  ban(
    judge(['assignment', 'folder', 'once']),
    judge(JUDGE_ORDER),
    'Every stage imports this file, so it imports none.',
  ),
  ...JUDGE_ORDER.slice(0, -1).map((stage, index) =>
    ban(
      judge([stage]),
      judge(JUDGE_ORDER.slice(index + 1)),
      'A stage of the judge imports only earlier stages.',
    ),
  ),
];

export const importRules = {
  plugins: { imports },
  rules: { 'imports/allowed': ['error', ...BANS], 'imports/no-cycle': 'error' },
};
