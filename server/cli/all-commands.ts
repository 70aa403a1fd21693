import { addGradeCommand } from './grade';
import { addLintCommand } from './lint';
import { addLspCommand } from './lsp';
import { runProgram } from './program';
import { addRunCommand } from './run';
import { addSuiteCommand } from './suite';
import { addTestCommand } from './test';

runProgram([addRunCommand, addLintCommand, addTestCommand, addSuiteCommand, addGradeCommand, addLspCommand]);
