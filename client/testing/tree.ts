import { basename } from 'node:path';
import type { TestController, TestItem, TestItemCollection, TestRunRequest } from 'vscode';
import type { Solution } from './solution';

/** One solution in the Test Explorer: its folder, the groups of cases, and the cases. */
export class SolutionTree {
  readonly root: TestItem;
  private readonly cases = new Map<string, TestItem>();

  constructor(
    private readonly controller: TestController,
    readonly solution: Solution,
  ) {
    const { folder, file } = solution;
    this.root = controller.createTestItem(folder.toString(), plain(basename(folder.fsPath)), file);
    controller.items.add(this.root);
  }

  /** The item of a case named `group/case`, added if it is new. */
  itemOf(name: string): TestItem {
    const slash = name.indexOf('/');
    const group = this.child(this.root.children, name.slice(0, slash), name.slice(0, slash));
    const item = this.child(group.children, name, name.slice(slash + 1));
    this.cases.set(name, item);
    return item;
  }

  /** Drops the cases that are not among these, such as an input file that was deleted. */
  keepOnly(names: readonly string[]): void {
    for (const [name, { parent }] of this.cases) {
      if (names.includes(name)) continue;
      this.cases.delete(name);
      parent?.children.delete(name);
      if (parent?.children.size === 0) this.root.children.delete(parent.id);
    }
  }

  /** The names of the cases that a request covers; `all` includes those that are not known yet. */
  select({ include, exclude = [] }: TestRunRequest): 'all' | string[] {
    const isIncluded = (item: TestItem): boolean => !include || isWithin(item, include);
    if (isIncluded(this.root) && !exclude.some((item) => isWithin(item, [this.root]))) return 'all';
    return [...this.cases.values()]
      .filter((item) => isIncluded(item) && !isWithin(item, exclude))
      .map(({ id }) => id);
  }

  private child(siblings: TestItemCollection, id: string, label: string): TestItem {
    const existing = siblings.get(id);
    if (existing) return existing;
    const item = this.controller.createTestItem(id, plain(label));
    // The suite's own order goes from the simplest rule to whole games.
    item.sortText = String(siblings.size).padStart(4, '0');
    siblings.add(item);
    return item;
  }
}

export function leavesOf(item: TestItem): TestItem[] {
  return item.children.size === 0 ? [item] : [...item.children].flatMap(([, child]) => leavesOf(child));
}

function isWithin(item: TestItem | undefined, items: readonly TestItem[]): boolean {
  return item !== undefined && (items.includes(item) || isWithin(item.parent, items));
}

/** A label would draw `$(name)` in a file's name as an icon. */
function plain(text: string): string {
  return text.replaceAll('$(', '\\$(');
}
