import { setFlagsFromString } from 'node:v8';
import { addGradeCommand } from './grade';
import { addLintCommand } from './lint';
import { addLspCommand } from './lsp';
import { runProgram } from './program';
import { addRunCommand } from './run';
import { addSuiteCommand } from './suite';
import { addTestCommand } from './test';

// Optimising the C++ parser takes a core from the cases for longer than all its parsing does.
setFlagsFromString('--no-wasm-dynamic-tiering --no-wasm-tier-up');

runProgram([addRunCommand, addLintCommand, addTestCommand, addSuiteCommand, addGradeCommand, addLspCommand]);
