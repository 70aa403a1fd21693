import js from '@eslint/js';
import { defineConfig } from 'eslint/config';
import globals from 'globals';
import ts from 'typescript-eslint';
import { importRules } from './scripts/lib/import-rules.mjs';

const source = ['client/**/*.ts', 'server/**/*.ts', 'media/**/*.{ts,tsx}'];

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
  {
    files: ['server/requirements/cpp/parser.ts'],
    rules: { '@typescript-eslint/no-require-imports': ['error', { allowAsImport: true }] },
  },
  { files: source, ...importRules },
  {
    files: ['server/core/**', 'server/requirements/**'],
    ignores: ['server/requirements/{node,solution/decode}.ts'],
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
