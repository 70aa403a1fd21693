import { relative } from 'node:path';
import type { Command } from 'commander';
import type { Configuration } from '../core/settings';
import { type CourseFile, findCourseFile, readCourseFile } from '../files/course-file';
import { tell } from './output';

/**
 * Gives the settings for the work in a folder: the course's file under the command's flags. Each file is named once.
 * `fallback` is where to look next, as the editor applies its open folder's settings to a file from elsewhere.
 */
export function courseSettings(command: Command, fallback = '.'): (folder: string) => Configuration {
  const { settings } = command.opts<{ settings?: string | false }>();
  const given = settings ? readCourseFile(settings) : undefined;
  const byFolder = new Map<string, Configuration>();
  const named = new Set<string>();

  const fileFor = (folder: string): CourseFile | undefined => {
    const file = settings === undefined ? (findCourseFile(folder) ?? findCourseFile(fallback)) : given;
    if (file && !named.has(file.path)) {
      named.add(file.path);
      tell(`using the settings in ${relative('.', file.path)}`);
    }
    return file;
  };
  return (folder) => {
    const configuration = byFolder.get(folder) ?? underFlags(fileFor(folder)?.configuration ?? {}, command);
    byFolder.set(folder, configuration);
    return configuration;
  };
}

/** A flag changes which reading a decided question has, and decides none by itself. */
function underFlags(configuration: Configuration, command: Command): Configuration {
  const typed = (keys: readonly string[]): object =>
    Object.fromEntries(
      keys
        .filter((key) => command.getOptionValueSource(key) === 'cli')
        .map((key) => [key, command.getOptionValue(key)]),
    );
  const { rules } = configuration;
  const decided = { ...rules?.decided, ...typed(Object.keys(rules?.decided ?? {})) };
  return {
    ...configuration,
    ...typed(['stepLimit']),
    rules: { ...rules, ...typed(['blockedActor', 'robotPosition']), decided },
  };
}
