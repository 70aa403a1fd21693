import { existsSync, readFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import type { Checker, Requirement, SourceFile } from '.';

const RUNTIME = 'web-tree-sitter/web-tree-sitter.wasm';
const GRAMMAR = 'tree-sitter-cpp/tree-sitter-cpp.wasm';

/** What must lie beside a bundle that checks requirements. */
export const CHECKER_FILES = ['requirements.js', basename(RUNTIME), basename(GRAMMAR)];

let checker: Promise<Checker> | undefined;

export function loadChecker(): Promise<Checker> {
  return (checker ??= import('./checker').then(({ createChecker }) =>
    createChecker({ runtime: readWasm(RUNTIME), grammar: readWasm(GRAMMAR) }),
  ));
}

/** The checklist for these files: those that were compiled, and their headers. Another assignment has none. */
export async function checkRequirements(
  assignment: string,
  files: readonly SourceFile[],
): Promise<Requirement[]> {
  if (assignment !== 'rabbit' && assignment !== 'robot') return [];
  return (await loadChecker()).requirements({ assignment, files });
}

/** The build copies it beside the bundles. Code that runs from the checkout takes it from its package. */
function readWasm(name: string): Uint8Array {
  const copy = join(__dirname, basename(name));
  return readFileSync(existsSync(copy) ? copy : require.resolve(name));
}
