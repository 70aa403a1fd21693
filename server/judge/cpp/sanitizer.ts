import { posix, resolve } from 'node:path';
import type { Project } from './build';
import { withOwnNames } from './copy';
import type { SourceLocation } from './errors';

export const SANITIZER_FLAGS = ['-g', '-fsanitize=address,undefined', '-fno-sanitize-recover=all'];

export const SANITIZER_ENV = {
  ASAN_OPTIONS: 'detect_leaks=0:handle_abort=1:handle_sigill=1',
  UBSAN_OPTIONS: 'print_stacktrace=1',
};

export interface CrashSite {
  readonly location: SourceLocation;
  /** What happened there, as a sentence. */
  readonly reason?: string;
}

/** The first of the student's lines in a sanitizer's report. On macOS the frames give only a file's name. */
export function findCrashSite(report: string, { folder, sources }: Project): CrashSite | undefined {
  const fault = /runtime error: (.*)|ERROR: AddressSanitizer: ([\w-]+)/.exec(report);
  for (const line of withOwnNames(report, sources)
    .split('\n')
    .filter((text) => /^\s*#\d+ |runtime error: /.test(text))) {
    const text = ` ${line.replaceAll('\\', '/')}`;
    const source =
      sources.find(({ path }) => text.includes(`src/${path}:`)) ??
      sources.find(({ path }) => text.includes(` ${posix.basename(path)}:`));
    if (!source) continue;
    const name = `${posix.basename(source.path)}:`;
    const place = /^(\d+)(?::(\d+))?/.exec(text.slice(text.indexOf(name) + name.length));
    if (!place) continue;
    const location = {
      file: resolve(folder, source.path),
      line: Number(place[1]),
      column: Number(place[2] ?? 1),
    };
    return { location, reason: fault ? `The sanitizer says: ${fault[1] ?? fault[2]}.` : undefined };
  }
  return undefined;
}
