import { basename } from 'node:path';
import type { TestController, TestItem, TestItemCollection, TestRunRequest } from 'vscode';
import { count } from '../../server/core/wording';
import type { Report } from '../../server/judge';
import { untestedFileNote } from './problems';
import type { Result } from './results';
import type { SolutionRecord } from './records';
import { idOf, nameOfSolution, ownFileOf, type Solution } from './solution';

/** The groups that hold no cases. Running one of their lines tests the whole solution. */
export const [REQUIREMENTS, POINTS] = ['requirements', 'points'];

/** One solution in the Test Explorer: its folder, the groups of cases, and the cases. */
export class SolutionTree {
  readonly root: TestItem;
  readonly solution: Solution;
  /** By the names of the cases. A reload empties it. */
  readonly results = new Map<string, Result>();
  private readonly cases = new Map<string, TestItem>();
  /** What the judge took it for. Unlike the solution's own, this is not forced on the next run. */
  private solves?: string;

  constructor(
    private readonly controller: TestController,
    { solution, solves, cases }: SolutionRecord,
  ) {
    this.solution = solution;
    this.root = controller.createTestItem(idOf(solution), plain(nameOfSolution(solution)), solution.file);
    controller.items.add(this.root);
    if (solves) this.plan(solves, cases);
  }

  get record(): SolutionRecord {
    return { solution: this.solution, solves: this.solves, cases: [...this.cases.keys()] };
  }

  /** The item of a case named `group/case`, added if it is new. */
  itemOf(name: string): TestItem {
    const item = this.lineOf(name, name.slice(name.indexOf('/') + 1), this.cases.get(name)?.description);
    this.cases.set(name, item);
    return item;
  }

  /** An item named `group/line`, added if it is new. */
  lineOf(name: string, label: string, description: string | undefined): TestItem {
    const [groupName] = name.split('/');
    const group = this.child(this.root.children, groupName, groupName);
    return Object.assign(this.child(group.children, name, label), { description });
  }

  /** `names` are all the cases that there are now, where that is known. */
  plan(assignment: string, names?: readonly string[]): void {
    this.solves = assignment;
    this.root.description = `the ${assignment} assignment`;
    if (!names) return;
    for (const group of [REQUIREMENTS, POINTS]) this.root.children.delete(group);
    for (const name of this.cases.keys()) if (!names.includes(name)) this.drop(name);
    for (const name of names) this.itemOf(name);
  }

  /** Puts the gist of a report beside the solution's name. */
  conclude(report: Report): void {
    const parts = report.progress?.parts.filter(({ status }) => status !== 'not-attempted') ?? [];
    const done = parts.filter(({ status }) => status === 'done');
    const { file } = this.solution;
    this.root.description = [
      file && untestedFileNote(report) && `${basename(file.fsPath)} was not tested`,
      report.compileFailure
        ? 'does not compile'
        : parts.length > 0 && `${done.length} of ${count(parts.length, 'part')} done`,
      report.marks && !report.compileFailure && `${report.marks.total} of ${report.marks.outOf} points`,
      `the ${report.assignment} assignment`,
    ]
      .filter(Boolean)
      .join(' · ');
  }

  forgetResults(names: 'all' | readonly string[]): void {
    if (names === 'all') this.results.clear();
    else for (const name of names) this.results.delete(name);
  }

  drop(name: string): void {
    const group = this.cases.get(name)?.parent;
    this.cases.delete(name);
    this.results.delete(name);
    group?.children.delete(name);
    if (group?.children.size === 0) this.root.children.delete(group.id);
  }

  /** The names of the cases that a request covers; `all` includes those that are not known yet. */
  select({ include, exclude = [] }: TestRunRequest): 'all' | string[] {
    const isIncluded = (item: TestItem): boolean => !include || isWithin(item, include);
    if (isIncluded(this.root) && !exclude.some((item) => isWithin(item, [this.root]))) return 'all';
    const lists = [REQUIREMENTS, POINTS].flatMap((group) => this.root.children.get(group) ?? []);
    if (include?.some((item) => isWithin(item, lists))) return 'all';
    return [...this.cases.values()]
      .filter((item) => isIncluded(item) && !isWithin(item, exclude))
      .map(({ id }) => id);
  }

  private child(siblings: TestItemCollection, id: string, label: string): TestItem {
    const existing = siblings.get(id);
    if (existing) return existing;
    const item = this.controller.createTestItem(id, plain(label), ownFileOf(this.solution, id));
    // The suite's own order goes from the simplest rule to whole games.
    item.sortText = String(siblings.size).padStart(4, '0');
    siblings.add(item);
    return item;
  }
}

export function leavesOf(item: TestItem): TestItem[] {
  return item.children.size === 0 ? [item] : [...item.children].flatMap(([, child]) => leavesOf(child));
}

export function isWithin(item: TestItem | undefined, items: readonly TestItem[]): boolean {
  return item !== undefined && (items.includes(item) || isWithin(item.parent, items));
}

/** A label would draw `$(name)` in a file's name as an icon. */
function plain(text: string): string {
  return text.replaceAll('$(', '\\$(');
}
