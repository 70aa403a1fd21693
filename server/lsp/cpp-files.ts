import type { TextDocument } from 'vscode-languageserver-textdocument';
import { mayBelong, pathsAround, type SourceFile } from '../requirements';
import type { FileReader } from './host';

/** The C++ files around the open ones: as the editor has them if they are open, else as they were last read. */
export class CppFiles {
  private readonly open = new Map<string, SourceFile>();
  private readonly listings = new Map<string, Promise<readonly string[]>>();
  private readonly saved = new Map<string, Promise<SourceFile[]>>();

  constructor(private readonly reader: FileReader) {}

  update(document: TextDocument): SourceFile {
    const file = { path: pathOf(document.uri), text: document.getText() };
    this.open.set(file.path, file);
    return file;
  }

  close(uri: string): void {
    this.open.delete(pathOf(uri));
  }

  forgetSaved(): void {
    this.listings.clear();
    this.saved.clear();
  }

  /** For a file that cannot be part of a solution, nothing is read. */
  async around(file: SourceFile): Promise<SourceFile[]> {
    const paths = await pathsAround(file.path, (folder) => this.list(folder));
    return mayBelong(file, paths) ? (await Promise.all(paths.map((path) => this.read(path)))).flat() : [];
  }

  private async list(folder: string): Promise<string[]> {
    if (folder === '') return [];
    const saved = await cached(this.listings, folder, async () => this.reader.list(uriOf(folder)));
    const open = [...this.open.keys()]
      .filter((path) => path.startsWith(folder))
      .map((path) => path.slice(folder.length).split('/')[0]);
    return [...new Set([...saved, ...open])];
  }

  private async read(path: string): Promise<readonly SourceFile[]> {
    const open = this.open.get(path);
    return open
      ? [open]
      : cached(this.saved, path, async () => [{ path, text: await this.reader.read(uriOf(path)) }]);
  }
}

function cached<Item>(
  cache: Map<string, Promise<readonly Item[]>>,
  key: string,
  read: () => Promise<readonly Item[]>,
): Promise<readonly Item[]> {
  const items = cache.get(key) ?? read().catch(() => []);
  cache.set(key, items);
  return items;
}

/** Decoded, to match the names in `#include` lines and listings. */
function pathOf(uri: string): string {
  try {
    return decodeURIComponent(uri);
  } catch {
    return uri;
  }
}

function uriOf(path: string): string {
  return encodeURI(path).replace(/[#?]/g, encodeURIComponent);
}
