import { posix } from 'node:path';
import { INCLUDE, type Source, withIncludes } from './sources';

/** The folder that a build keeps its copy of the sources in. */
export const COPY = 'src';

const STAND_IN = /renamed_by_judge_(\d+)\.[\w+]+/g;

/** MinGW cannot open a name with letters outside the system's code page, so such a file gets a stand-in. */
export function pathInCopy(source: Source, all: readonly Source[]): string {
  const isPlain = !/[^ -~]/.test(source.path);
  return `${COPY}/${isPlain ? source.path : `renamed_by_judge_${all.indexOf(source)}${posix.extname(source.path)}`}`;
}

/** What a tool has said, with the student's own names in place of the stand-ins. */
export function withOwnNames(text: string, all: readonly Source[]): string {
  return text.replace(STAND_IN, (standIn, index: string) => all[Number(index)]?.path ?? standIn);
}

/** An include that works on the student's own system, whatever its letter case or slashes, works in the copy. */
export function copyOf(units: readonly Source[], all: readonly Source[]): Map<string, string> {
  return new Map(
    withIncludes(units).map((source) => {
      const path = pathInCopy(source, all);
      const text = source.text.replace(INCLUDE, (whole, directive: string, name: string) => {
        const file = source.includes.get(name);
        return file
          ? `${directive}"${posix.relative(`/${posix.dirname(path)}`, `/${pathInCopy(file, all)}`)}"`
          : whole;
      });
      return [path, text];
    }),
  );
}
