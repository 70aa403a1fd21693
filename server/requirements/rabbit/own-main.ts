import { declaredBy } from '../cpp/declarations';
import { addTo } from '../cpp/groups';
import { type ParsedFile, Program } from '../cpp/program';
import { child, descendants, isName, type Node } from '../cpp/syntax';
import { baseName, isUnit } from '../solution/files';
import { isNamedRabbit } from '../solution/signs';

const MAIN = /^(_t|w)?main$/;

/** The grader brings its own `main`. The student's is no part of the solution, nor is what only it uses. */
export function withoutOwnMain(files: readonly ParsedFile[]): Program {
  const drivers = files.filter(({ root }) => root.children.some(isMain));
  if (drivers.length === 0) return new Program(files);

  const items = drivers.flatMap(({ root }) => root.children.filter((item) => !isMain(item)));
  const mains = drivers.flatMap(({ root }) => root.children.filter(isMain));
  const others = files.filter((file) => !drivers.includes(file));
  const needed = usedBy(
    [...others.map(({ root }) => root), ...items.filter((item) => defines(item, /^rabbit$/))],
    items,
  );
  const setAside = new Set([...usedBy(mains, items)].filter((item) => !needed.has(item)));

  const isPart = (file: ParsedFile): boolean =>
    !drivers.includes(file) ||
    isNamedRabbit(file.path) ||
    file.root.children.some((item) => needed.has(item) && item.type === 'function_definition');
  return new Program(withTheirHeaders(files.filter(isPart), files), setAside);
}

function isMain(item: Node): boolean {
  return defines(item, MAIN);
}

function defines(item: Node, name: RegExp): boolean {
  return item.type === 'function_definition' && declaredBy(item).some((one) => name.test(one.name));
}

/** The starts, and those of the items that they name, directly or not. */
function usedBy(starts: readonly Node[], items: readonly Node[]): Set<Node> {
  const used = new Set(starts);
  const unused = new Map<string, Node[]>();
  for (const item of items) for (const name of namesOf(item)) addTo(unused, name, item);
  for (const node of used) {
    if (unused.size === 0) break;
    for (const { text } of descendants(node).filter(isName)) {
      for (const item of unused.get(text) ?? []) used.add(item);
      unused.delete(text);
    }
  }
  return used;
}

function namesOf(item: Node): string[] {
  const type = [item, child(item, 'type')].find((one) => child(one, 'body') && child(one, 'name'));
  return [...declaredBy(item).map(({ name }) => name), child(type, 'name')?.text ?? ''].filter(Boolean);
}

/** Leaves out a header that only a driver includes, such as a testing library. */
function withTheirHeaders(parts: readonly ParsedFile[], all: readonly ParsedFile[]): ParsedFile[] {
  const isIncluded = ({ path }: ParsedFile): boolean => all.some(({ includes }) => includes.includes(path));
  const kept = new Set(
    parts.filter((file) => isUnit(file.path) || baseName(file.path) === 'rabbit.h' || !isIncluded(file)),
  );
  for (const { includes } of kept) for (const file of all) if (includes.includes(file.path)) kept.add(file);
  return all.filter((file) => kept.has(file));
}
