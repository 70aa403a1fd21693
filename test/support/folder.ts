import { mkdirSync, mkdtempSync, readFileSync, writeFileSync } from 'node:fs';
import { rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';

export function makeFolder() {
  const root = mkdtempSync(join(tmpdir(), 'gridworld test ü '));
  const path = (name = '') => join(root, name);
  return {
    path,
    read: (name: string) => readFileSync(path(name), 'utf8'),
    write(name: string, content: string | Uint8Array) {
      mkdirSync(dirname(path(name)), { recursive: true });
      writeFileSync(path(name), content);
      return path(name);
    },
    remove: () => rm(root, { recursive: true, force: true }),
  };
}

/** A new, empty folder for each test of the enclosing suite. */
export function folderPerTest() {
  const folder = {} as ReturnType<typeof makeFolder>;
  beforeEach(() => void Object.assign(folder, makeFolder()));
  afterEach(() => folder.remove());
  return folder;
}
