// The package's ES module needs `import.meta`, which a CommonJS bundle lacks.
import TreeSitter = require('web-tree-sitter');
import { ERROR, type Node } from './syntax';

export interface ParserBytes {
  /** web-tree-sitter.wasm */
  readonly runtime: Uint8Array;
  /** tree-sitter-cpp.wasm */
  readonly grammar: Uint8Array;
}

/** With a key, the last parse under that key is reused as far as the code is the same. */
export type Parse = (code: string, key?: string) => Node;

interface Parsed {
  readonly code: string;
  readonly tree: TreeSitter.Tree;
  readonly root: Node;
}

const MOST_KEPT = 32;
/** Anything deeper counts as not understood, so that no walk overflows the stack. */
const DEEPEST = 600;
/** The grammar sees a lambda in `new char*[rows]` and in `delete[] (row)`. No check needs those stars or brackets. */
const MISREAD = /(\bnew\b[\w\s:<>,()]{1,80})\*[\s*]*(?=\[)|(\bdelete)\s*\[\s*\]/g;

export async function loadParser({ runtime, grammar }: ParserBytes): Promise<Parse> {
  await TreeSitter.Parser.init({ wasmBinary: runtime, locateFile: (name: string) => name });
  const parser = new TreeSitter.Parser().setLanguage(await TreeSitter.Language.load(grammar));
  const kept = new Map<string, Parsed>();

  return (written, key) => {
    const code = written.replace(MISREAD, (all, type?: string, keyword?: string) =>
      (type ?? keyword ?? '').padEnd(all.length),
    );
    const last = key === undefined ? undefined : kept.get(key);
    if (last?.code === code) return last.root;

    last?.tree.edit(editBetween(last.code, code));
    const tree = parser.parse(code, last?.tree)!;
    last?.tree.delete();
    const cursor = tree.walk();
    const root = plainNode(cursor, code, undefined, last && [last.root], 0);
    cursor.delete();

    if (key === undefined) tree.delete();
    else kept.set(key, { code, tree, root });
    if (kept.size > MOST_KEPT) {
      const [[oldestKey, oldest]] = kept;
      oldest.tree.delete();
      kept.delete(oldestKey);
    }
    return root;
  };
}

function editBetween(before: string, after: string): TreeSitter.Edit {
  const shorter = Math.min(before.length, after.length);
  let [start, tail] = [0, 0];
  while (start < shorter && before[start] === after[start]) start++;
  while (start + tail < shorter && before.at(-1 - tail) === after.at(-1 - tail)) tail++;
  const pointAt = (code: string, offset: number): TreeSitter.Point => {
    const lines = code.slice(0, offset).split('\n');
    return { row: lines.length - 1, column: lines[lines.length - 1].length };
  };
  return new TreeSitter.Edit({
    startIndex: start,
    oldEndIndex: before.length - tail,
    newEndIndex: after.length - tail,
    startPosition: pointAt(before, start),
    oldEndPosition: pointAt(before, before.length - tail),
    newEndPosition: pointAt(after, after.length - tail),
  });
}

/** `earlier` are the nodes that stood here in the last parse. One with the same text is copied, not read again. */
function plainNode(
  cursor: TreeSitter.TreeCursor,
  code: string,
  parent: Node | undefined,
  earlier: readonly Node[] | undefined,
  depth: number,
): Node {
  const { startIndex: start, endIndex: end } = cursor;
  const isMadeUp = start === end && cursor.nodeIsMissing;
  const type = isMadeUp || depth > DEEPEST ? ERROR : cursor.nodeType;
  const text = isMadeUp ? cursor.nodeType : code.slice(start, end);
  const children: Node[] = [];
  const node = { type, field: cursor.currentFieldName ?? undefined, start, end, text, parent, children };

  const same = earlier?.find((one) => one.text === text && one.type === type);
  if (same && !cursor.currentNode.hasError) {
    const copy = moved(same, start - same.start, parent, node.field);
    if (copy) return copy;
  }
  if (depth > DEEPEST || !cursor.gotoFirstChild()) return node;
  const edited = earlier?.find((one) => one.start === start && one.type === type);
  do {
    // Of the punctuation and keywords, only operators have a field.
    if (cursor.nodeIsNamed || cursor.currentFieldId || cursor.nodeIsMissing)
      children.push(plainNode(cursor, code, node, edited?.children, depth + 1));
  } while (cursor.gotoNextSibling());
  cursor.gotoParent();
  return node;
}

/** Nothing, for a node with an error, whose shape depended on its surroundings. */
function moved(
  old: Node,
  shift: number,
  parent: Node | undefined,
  field: string | undefined,
): Node | undefined {
  const { type, text } = old;
  if (type === ERROR) return undefined;
  const children: Node[] = [];
  const node = { type, field, start: old.start + shift, end: old.end + shift, text, parent, children };
  for (const one of old.children) {
    const copy = moved(one, shift, node, one.field);
    if (!copy) return undefined;
    children.push(copy);
  }
  return node;
}
