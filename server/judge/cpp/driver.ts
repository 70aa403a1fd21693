import type { EntryFunction } from '../assignment';
import { pathInCopy } from './copy';
import { definesMain, type Source } from './sources';

/** The driver's exit code, which tells a return from the entry function from a call of `exit()`. */
export const RETURNED = 73;

/** The start of the names of its files. */
export const DRIVER = 'gridworld_driver';

export interface Driver {
  /** What to hand to the compiler, for each unit. */
  readonly names: readonly string[];
  readonly files: ReadonlyMap<string, string>;
}

/** Where the student writes a function, our `main` calls it, and any of theirs is set aside. */
export function driverFor(
  units: readonly Source[],
  all: readonly Source[],
  entryFunction: EntryFunction | undefined,
): Driver {
  const files = new Map<string, string>();
  const names = units.map((unit, index) => {
    const path = pathInCopy(unit, all);
    if (!entryFunction || (index > 0 && !definesMain(unit))) return path;
    const name = `${DRIVER}_${index}.cpp`;
    const body = `#define main students_main_${index}\n#include "${path}"\n#undef main\n`;
    files.set(name, index === 0 ? body + mainCalling(entryFunction) : body);
    return name;
  });
  return { names, files };
}

/** Compiled with the student's file, so it fits however the function takes its strings and whatever the header lacks. */
function mainCalling({ name }: EntryFunction): string {
  return `#include <string>
int main(int gridworld_count, char* gridworld_paths[]) {
  for (int i = 1; i + 1 < gridworld_count; i += 2) {
    std::string gridworld_input = gridworld_paths[i], gridworld_output = gridworld_paths[i + 1];
    ${name}(gridworld_input, gridworld_output);
  }
  return ${RETURNED};
}
`;
}
