import { existsSync, readdirSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';

/** No Windows shell expands `*` and `?` in a file's name, and no name there can hold them. One that fits nothing stays. */
export function expandWildcards(paths: readonly string[]): string[] {
  return paths.flatMap((path) => {
    const [folder, name] = [dirname(path), basename(path)];
    if (process.platform !== 'win32' || !/[*?]/.test(name) || !existsSync(folder)) return path;
    const source = name
      .replace(/[$()+.[\]^{}]/g, '\\$&')
      .replaceAll('?', '.')
      .replaceAll('*', '.*');
    const pattern = new RegExp(`^(?!\\.)${source}$`, 'i');
    const matches = readdirSync(folder).filter((entry) => pattern.test(entry));
    return matches.length > 0 ? matches.map((entry) => join(folder, entry)) : path;
  });
}
