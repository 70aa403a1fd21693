#!/usr/bin/env node
import { addLintCommand } from './lint';
import { addLspCommand } from './lsp';
import { runProgram } from './program';
import { addRunCommand } from './run';

// Loading the judge takes longer than playing most games, so it has a bundle of its own.
if (['run', 'lint', 'lsp'].includes(process.argv[2]))
  runProgram([addRunCommand, addLintCommand, addLspCommand]);
else void import('./all-commands');
