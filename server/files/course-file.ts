import { statSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
// The package's main file loads its parts in a way that cannot be bundled.
import { parse, type ParseError, printParseErrorCode } from 'jsonc-parser/lib/esm/main.js';
import { checkConfiguration, isObject } from '../core/configuration';
import { locator } from '../core/lines';
import type { Configuration } from '../core/settings';
import { messageOf } from './errors';
import { readText } from './read';

export interface CourseFile {
  readonly path: string;
  readonly configuration: Configuration;
}

type Tree = Record<string, unknown>;

const SECTION = 'gridworld';
const MAY_HAVE_OURS = /"gridworld(\.[^"]*)?"\s*:/;

/** The nearest `.vscode/settings.json` that has any of our settings, in this folder or one above it. */
export function findCourseFile(start: string): CourseFile | undefined {
  for (let folder = resolve(start); ; folder = dirname(folder)) {
    const path = join(folder, '.vscode', 'settings.json');
    // A file that holds only other tools' settings is not ours to find fault with.
    const found = isFile(path) && MAY_HAVE_OURS.test(readText(path)) ? readCourseFile(path) : undefined;
    if (found && Object.keys(found.configuration).length > 0) return found;
    if (folder === dirname(folder)) return undefined;
  }
}

/** It gives only what a course decides, so never a compiler. */
export function readCourseFile(path: string): CourseFile {
  const text = readText(path);
  const errors: ParseError[] = [];
  const settings: unknown = parse(text, errors, { allowTrailingComma: true, allowEmptyContent: true });
  if (errors.length > 0) {
    const { line, column } = locator(text)(errors[0].offset);
    const fault = printParseErrorCode(errors[0].error).replace(/\B[A-Z]/g, ' $&');
    throw new Error(`${path}:${line}:${column}: this is not valid JSON: ${fault.toLowerCase()}`);
  }
  try {
    const ours = Object.entries(isObject(settings) ? settings : {}).filter(
      ([key]) => key.split('.')[0] === SECTION,
    );
    const section = nest(ours, emptyTree())[SECTION] ?? {};
    checkConfiguration(section);
    const kept = Object.entries(section).filter(([key]) => ['rules', 'stepLimit', 'rubric'].includes(key));
    return { path, configuration: Object.fromEntries(kept) };
  } catch (error) {
    throw new Error(`${path}: ${messageOf(error)}`, { cause: error });
  }
}

const emptyTree = (): Tree => Object.create(null) as Tree;

/** As in the editor, `"a.b": 1` and `"a": { "b": 1 }` are one setting. */
function nest(entries: readonly [string, unknown][], tree: Tree): Tree {
  for (const [key, value] of entries) {
    const [first, ...rest] = key.split('.');
    const inner = rest.length > 0 ? { [rest.join('.')]: value } : value;
    const earlier = tree[first];
    tree[first] = isObject(inner)
      ? nest(Object.entries(inner), isObject(earlier) ? earlier : emptyTree())
      : inner;
  }
  return tree;
}

function isFile(path: string): boolean {
  try {
    return statSync(path, { throwIfNoEntry: false })?.isFile() ?? false;
  } catch {
    // A folder on the way up may be closed to us.
    return false;
  }
}
