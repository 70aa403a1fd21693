// The package's ES module needs `import.meta`, which a CommonJS bundle lacks.
import TreeSitter = require('web-tree-sitter');
import type { Span } from '../../core/text';
import { DEEPEST, ERROR } from './syntax';

export interface ParserBytes {
  /** web-tree-sitter.wasm */
  readonly runtime: Uint8Array;
  /** tree-sitter-cpp.wasm */
  readonly grammar: Uint8Array;
}

/** A node as plain data, since every look at the parser's own is a call into WebAssembly. */
export interface Parsed extends Span {
  readonly type: string;
  readonly field: string | undefined;
  readonly children: readonly Parsed[];
}

/** Quick for a text that it has been given before. */
export type Parse = (code: string) => Parsed;

const MOST_CHARACTERS_KEPT = 500_000;
/** The grammar sees a lambda in `new char*[rows]` and in `delete[] (row)`. No check needs those stars or brackets. */
const MISREAD = /(\bnew\b[\w\s:<>,()]{1,80})\*[\s*]*(?=\[)|(\bdelete)\s*\[\s*\]/g;

export async function loadParser({ runtime, grammar }: ParserBytes): Promise<Parse> {
  await TreeSitter.Parser.init({ wasmBinary: runtime, locateFile: (name: string) => name });
  const parser = new TreeSitter.Parser().setLanguage(await TreeSitter.Language.load(grammar));
  const kept = new Map<string, Parsed>();
  let charactersKept = 0;

  return (code) => {
    const known = kept.get(code);
    if (known) return known;
    const tree = parser.parse(code.replace(MISREAD, withoutMarks))!;
    const cursor = tree.walk();
    const parsed = plainNode(cursor, 0);
    cursor.delete();
    tree.delete();

    if (charactersKept > MOST_CHARACTERS_KEPT) kept.clear();
    charactersKept = (kept.size > 0 ? charactersKept : 0) + code.length;
    kept.set(code, parsed);
    return parsed;
  };
}

function withoutMarks(misread: string, type?: string, keyword?: string): string {
  return (type ?? keyword ?? '').padEnd(misread.length);
}

function plainNode(cursor: TreeSitter.TreeCursor, depth: number): Parsed {
  const { startIndex: start, endIndex: end } = cursor;
  const type = depth > DEEPEST || cursor.nodeIsMissing ? ERROR : cursor.nodeType;
  const children: Parsed[] = [];
  const node = { type, field: cursor.currentFieldName ?? undefined, start, end, children };
  if (depth > DEEPEST || !cursor.gotoFirstChild()) return node;
  do {
    // Of the punctuation and keywords, only operators have a field.
    if (cursor.nodeIsNamed || cursor.currentFieldId || cursor.nodeIsMissing)
      children.push(plainNode(cursor, depth + 1));
  } while (cursor.gotoNextSibling());
  cursor.gotoParent();
  return node;
}
