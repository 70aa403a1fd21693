import {
  Disposable,
  type FileRenameEvent,
  type TestController,
  type TestItem,
  type Uri,
  workspace,
} from 'vscode';
import { isAbsent, renamed } from '../file-memory';
import { onDeleted } from './deletions';
import type { SolutionRecord, SolutionRecords } from './records';
import { idOf, isInside, ownFileOf, type Solution } from './solution';
import { isWithin, SolutionTree } from './tree';

/** The trees of the Testing view. They outlast a reload, and follow their files. */
export class SolutionTrees implements Disposable {
  private readonly trees = new Map<string, SolutionTree>();
  private readonly listeners = Disposable.from(
    onDeleted((place) => this.dropAbsent(place)),
    workspace.onDidRenameFiles((event) => this.followRenames(event)),
  );

  constructor(
    private readonly controller: TestController,
    private readonly records: SolutionRecords,
  ) {
    for (const record of records.all()) this.add(record);
    void this.dropAbsent();
  }

  all(): SolutionTree[] {
    return [...this.trees.values()];
  }

  holding(item: TestItem): SolutionTree | undefined {
    return this.all().find(({ root }) => isWithin(item, [root]));
  }

  /** The tree that tests this solution, which from now on is the latest. */
  treeOf(solution: Solution): SolutionTree {
    const { file, assignment } = solution;
    const tree = this.trees.get(idOf(solution));
    const isSameFile = !file || file.fsPath === tree?.solution.file?.fsPath;
    // An assignment that an input file once decided does not bind a test from the code.
    const isSameAssignment = assignment
      ? assignment === tree?.record.solves
      : !(file && tree?.solution.assignment);
    if (!tree || !isSameFile || !isSameAssignment) return this.add({ solution, cases: [] });
    this.trees.delete(tree.root.id);
    this.trees.set(tree.root.id, tree);
    return tree;
  }

  remove({ root }: SolutionTree): void {
    this.trees.delete(root.id);
    this.controller.items.delete(root.id);
    this.store();
  }

  store(): void {
    this.records.keep(this.all().map(({ record }) => record));
  }

  dispose(): void {
    this.listeners.dispose();
  }

  private add(record: SolutionRecord): SolutionTree {
    const replaced = this.trees.get(idOf(record.solution));
    if (replaced) this.remove(replaced);
    const tree = new SolutionTree(this.controller, record);
    this.trees.set(tree.root.id, tree);
    return tree;
  }

  /** Looks only inside `place`, if there is one. */
  private async dropAbsent(place?: Uri): Promise<void> {
    const isGone = async (uri: Uri | undefined): Promise<boolean> =>
      uri !== undefined && (!place || isInside(uri, place)) && isAbsent(uri);
    for (const tree of this.all()) {
      const { solution, cases } = tree.record;
      for (const name of cases) {
        if (!(await isGone(ownFileOf(solution, name)))) continue;
        tree.drop(name);
        this.store();
      }
      if ((await isGone(solution.file ?? solution.folder)) && this.all().includes(tree)) this.remove(tree);
    }
  }

  private followRenames(event: FileRenameEvent): void {
    for (const tree of this.all()) {
      const { record, solution } = tree;
      const folder = renamed(solution.folder, event) ?? solution.folder;
      const file = solution.file && (renamed(solution.file, event) ?? solution.file);
      if (folder === solution.folder && file === solution.file) continue;
      this.remove(tree);
      if (!file || isInside(file, folder)) this.add({ ...record, solution: { ...solution, folder, file } });
      this.store();
    }
  }
}
