import { type ExtensionContext, Uri } from 'vscode';
import { fromStored, isInside, type Solution, type StoredSolution, toStored } from './solution';

const KEY = 'solutions.v1';

/** What it takes to list a solution in the Testing view. VS Code keeps the results itself. */
export interface SolutionRecord {
  readonly solution: Solution;
  /** The assignment that the judge took it for. */
  readonly solves?: string;
  readonly cases: readonly string[];
}

type StoredRecord = Omit<SolutionRecord, 'solution'> & { readonly solution: StoredSolution };

/** The solutions tested in this workspace, the latest last. */
export class SolutionRecords {
  constructor(private readonly context: ExtensionContext) {}

  all(): SolutionRecord[] {
    const stored = this.context.workspaceState.get<StoredRecord[]>(KEY, []);
    return stored.map((record) => ({ ...record, solution: fromStored(record.solution) }));
  }

  /** Each with its assignment, where that is known. */
  solutions(): Solution[] {
    return this.all().map(({ solution, solves }) => ({ ...solution, assignment: solves }));
  }

  /** The example program is left out, since it is not the user's solution. */
  keep(records: readonly SolutionRecord[]): void {
    const ours = Uri.file(this.context.globalStorageUri.fsPath);
    const stored = records
      .filter(({ solution }) => !isInside(solution.folder, ours))
      .map((record): StoredRecord => ({ ...record, solution: toStored(record.solution) }));
    void this.context.workspaceState.update(KEY, stored.length > 0 ? stored : undefined);
  }
}
