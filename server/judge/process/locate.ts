import { accessSync, constants, existsSync, lstatSync } from 'node:fs';
import { delimiter, resolve } from 'node:path';

/** Splits a command into words. Quotes keep a word together; a backslash is plain, as in a Windows path. */
export function splitCommand(command: string): string[] {
  if (existsSync(command)) return [command];
  const words = command.match(/(?:"[^"]*"|'[^']*'|\S)+/g) ?? [];
  return words.map((word) => word.replace(/"([^"]*)"|'([^']*)'/g, '$1$2'));
}

/** The full path of a program: looked up in PATH if it is a bare name, or else in the given folders. */
export function locateProgram(name: string, folders = [process.cwd()]): string | undefined {
  const places = /[\\/]/.test(name) ? folders : (process.env.PATH ?? '').split(delimiter).filter(Boolean);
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
