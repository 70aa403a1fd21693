import { Diagnostic, Disposable, languages, Location, Position, Uri, workspace } from 'vscode';
import type { Report, SourceLocation } from '../../server/judge';
import type { Solution } from './solution';

export function locationOf({ file, line, column }: SourceLocation): Location {
  return new Location(Uri.file(file), new Position(Math.max(line - 1, 0), Math.max(column - 1, 0)));
}

/** The latest run's compile errors, in the Problems panel. */
export class CompileErrors implements Disposable {
  private readonly collection = languages.createDiagnosticCollection('gridworld-compiler');
  // Once a file has been saved again, its errors may be mended or on other lines.
  private readonly saves = workspace.onDidSaveTextDocument(({ uri }) => this.collection.delete(uri));

  show({ folder }: Solution, { compileFailure, sources }: Report): void {
    // The linker names no line.
    const top = new Location(Uri.joinPath(folder, sources[0] ?? ''), new Position(0, 0));
    this.collection.clear();
    this.collection.set(
      (compileFailure?.errors ?? []).map(({ message, location }): [Uri, Diagnostic[]] => {
        const { uri, range } = location ? locationOf(location) : top;
        return [uri, [Object.assign(new Diagnostic(range, message), { source: 'Test my solution' })]];
      }),
    );
  }

  dispose(): void {
    Disposable.from(this.collection, this.saves).dispose();
  }
}
