import {
  Diagnostic,
  type DiagnosticCollection,
  DiagnosticSeverity,
  Disposable,
  languages,
  type Uri,
  workspace,
} from 'vscode';
import type { CodeRemark, Report } from '../../server/judge';
import { onDeleted } from './deletions';
import { locationOf } from './location';
import { idOf, isInside, type Solution } from './solution';

/** Says that the file in sight was not compiled. */
export function untestedFileNote({ notes }: Report): CodeRemark | undefined {
  return notes.find(({ id }) => id === 'file-not-tested');
}

/** What the latest build of each solution says of its lines, in the Problems panel. */
export class BuildProblems implements Disposable {
  private readonly collections = new Map<string, DiagnosticCollection>();
  // Once a file has been saved again, its problems may be mended or on other lines.
  private readonly listeners = Disposable.from(
    workspace.onDidSaveTextDocument(({ uri }) => this.clearIn(uri)),
    onDeleted((place) => this.clearIn(place)),
  );

  /** What has no location, such as a linker's error, is left out: any line would mislead. */
  show(solution: Solution, report: Report): void {
    const entries = (
      remarks: readonly Pick<CodeRemark, 'message' | 'location'>[],
      severity: DiagnosticSeverity,
    ): [Uri, Diagnostic[]][] =>
      remarks.flatMap(({ message, location }) => {
        if (!location) return [];
        const { uri, range } = locationOf(location);
        return [
          [uri, [Object.assign(new Diagnostic(range, message, severity), { source: 'Test my solution' })]],
        ];
      });

    this.forget(solution);
    const collection = languages.createDiagnosticCollection('gridworld-compiler');
    this.collections.set(idOf(solution), collection);
    collection.set([
      ...entries(report.compileFailure?.errors ?? [], DiagnosticSeverity.Error),
      ...entries(report.warnings, DiagnosticSeverity.Warning),
      ...entries(report.notes, DiagnosticSeverity.Information),
    ]);
  }

  forget(solution: Solution): void {
    this.collections.get(idOf(solution))?.dispose();
    this.collections.delete(idOf(solution));
  }

  dispose(): void {
    Disposable.from(this.listeners, ...this.collections.values()).dispose();
  }

  private clearIn(place: Uri): void {
    for (const collection of this.collections.values()) {
      for (const [uri] of [...collection]) if (isInside(uri, place)) collection.delete(uri);
    }
  }
}
