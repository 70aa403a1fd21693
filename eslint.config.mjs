import js from '@eslint/js';
import { defineConfig } from 'eslint/config';
import globals from 'globals';
import ts from 'typescript-eslint';

const source = ['client/**/*.ts', 'server/**/*.ts', 'media/**/*.{ts,tsx}'];

// The import rule of docs/architecture.md. Type-only imports count too.
const ban = (regex, message) => ({ regex, message });
const editor = ban('^vscode$|^vscode-languageclient|(^|/)client/', 'Only client/ knows the editor.');
const lsp = ban('^vscode-languageserver', 'Only server/lsp knows LSP types.');
const processes = ban('^(node:)?child_process$', 'Only server/judge starts processes.');
const node = ban('^node:', 'This code also runs in a browser.');
const webview = ban('(^|/)media/', 'The server does not know the webview.');
const packages = ban('^[^.]', 'The core imports no package.');
const beyondCore = ban('(^|/)(lsp|judge|cli|files|server)/', 'The core points at nothing.');
const serverBeyond = (allowed) => ban(`(^|/)server/(?!(${allowed})(/|$))`, `Import only server/${allowed}.`);
const webviewInside = ban('(^|/)media/(?!protocol$)', 'Of the webview, import only its protocol.');
const judgeGlue = ban('/testing/', 'Only the Node entry reaches the judge.');
const core = [editor, webview, packages, beyondCore];

const restrict = (files, patterns) => ({
  files,
  rules: { 'no-restricted-imports': ['error', { patterns }] },
});

export default defineConfig(
  { ignores: ['dist', '.vscode-test'] },
  js.configs.recommended,
  { files: ['**/*.{ts,tsx,mts}'], extends: [ts.configs.recommended] },
  { files: ['scripts/**', 'test/**', '*.mjs'], languageOptions: { globals: globals.node } },
  {
    files: source,
    extends: [ts.configs.recommendedTypeChecked],
    languageOptions: { parserOptions: { projectService: true } },
    rules: {
      '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }],
      eqeqeq: 'error',
    },
  },
  restrict(['server/**'], [editor, webview, lsp, processes]),
  restrict(['server/judge/**'], [editor, webview, lsp]),
  restrict(['server/lsp/**'], [editor, webview, processes, node]),
  restrict(['server/lsp/node.ts'], [editor, webview, processes]),
  restrict(['server/core/**'], core),
  restrict(['server/core/rabbit/**'], [...core, ban('/robot/', 'The games never import each other.')]),
  restrict(['server/core/robot/**'], [...core, ban('/rabbit/', 'The games never import each other.')]),
  restrict(['media/**'], [editor, lsp, node, serverBeyond('core')]),
  restrict(['client/**'], [lsp, node, processes, webviewInside, judgeGlue, serverBeyond('core')]),
  restrict(
    ['client/node.ts', 'client/testing/**'],
    [lsp, processes, webviewInside, serverBeyond('core|judge')],
  ),
  {
    files: ['server/core/**'],
    rules: {
      'no-restricted-globals': [
        'error',
        ...Object.keys({ ...globals.node, ...globals.browser }).filter((name) => !(name in globals.builtin)),
        'Date',
      ],
      'no-restricted-properties': ['error', { object: 'Math', property: 'random' }],
    },
  },
);
