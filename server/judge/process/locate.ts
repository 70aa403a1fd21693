import { accessSync, constants, lstatSync } from 'node:fs';
import { delimiter, resolve } from 'node:path';

export interface Command {
  readonly path: string;
  readonly args: readonly string[];
}

/**
 * The program that a command starts with, and its arguments. Quotes keep a word together, and a backslash is plain.
 * A path needs no quotes: the longest run of words that names a program is taken for it.
 */
export function locateCommand(
  command: string,
  locate: (name: string) => string | undefined,
): Command | undefined {
  const words = [...command.matchAll(/(?:"[^"]*"|'[^']*'|\S)+/g)];
  const unquote = (text: string): string => text.replace(/"([^"]*)"|'([^']*)'/g, '$1$2');
  for (const [index, word] of [...words.entries()].reverse()) {
    const name = command.slice(0, word.index + word[0].length).trim();
    const path = locate(name) ?? locate(unquote(name));
    if (path) return { path, args: words.slice(index + 1).map(([text]) => unquote(text)) };
  }
  return undefined;
}

/** The full path of a program: looked up in PATH if it is a bare name, or else in the given folders. */
export function locateProgram(name: string, folders = [process.cwd()]): string | undefined {
  const places = /[\\/]/.test(name)
    ? folders
    : (process.env.PATH ?? '').replaceAll('"', '').split(delimiter).filter(Boolean);
  const names = process.platform === 'win32' ? [`${name}.exe`, name] : [name];
  return places.flatMap((place) => names.map((file) => resolve(place, file))).find(isProgram);
}

function isProgram(path: string): boolean {
  try {
    accessSync(path, constants.X_OK);
    // Not stat, which fails on the aliases that the Windows Store installs.
    return !lstatSync(path).isDirectory();
  } catch {
    return false;
  }
}
