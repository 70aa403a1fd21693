// Each block is parsed alone, with the blocks inside it emptied. Given a whole file, the parser can lose all
// of it to one half-typed statement. This way an error stays in its block, and a keystroke parses only that.
import { countWhile } from '../../core/lines';
import { type Block, blocksIn } from './blocks';
import type { Parse, Parsed } from './parser';
import { DEEPEST, ERROR, type Node } from './syntax';

const BEFORE_BLOCK = 'void f()';
/** Half of all nodes are leaves, and every keystroke makes the nodes anew. */
const NO_CHILDREN: readonly Node[] = [];

export function treeOf(code: string, parse: Parse): Node {
  function nodeOf(block: Block, parent: Node | undefined, field: string | undefined, depth: number): Node {
    let text = parent ? BEFORE_BLOCK : '';
    // How far the code lies ahead of `text`: at first, and after each emptied block.
    const shifts = [block.start - text.length];
    const holes = block.blocks.map((inner, index) => {
      text += `${code.slice(text.length + shifts[index], inner.start)}{}`;
      shifts.push(inner.end - text.length);
      return text.length - '{}'.length;
    });
    text += code.slice(text.length + shifts[holes.length], block.end);
    const holesBefore = (offset: number): number =>
      holes.length && countWhile(holes, (hole) => hole + 1 < offset);

    function place(parsed: Parsed, parent: Node | undefined, field: string | undefined, depth: number): Node {
      const passed = holesBefore(parsed.start);
      const isHole = holes[passed] === parsed.start && parsed.end === parsed.start + '{}'.length;
      if (isHole && parsed.type === 'compound_statement' && depth <= DEEPEST)
        return nodeOf(block.blocks[passed], parent, field, depth + 1);

      const [start, end] = [parsed.start + shifts[passed], parsed.end + shifts[holesBefore(parsed.end)]];
      const type = isHole || depth > DEEPEST ? ERROR : parsed.type;
      const node = { type, field, start, end, text: code.slice(start, end), parent, children: NO_CHILDREN };
      if (depth <= DEEPEST && parsed.children.length > 0)
        node.children = parsed.children.map((one) => place(one, node, one.field, depth + 1));
      return node;
    }

    const root = parse(text);
    if (!parent) return place(root, undefined, undefined, depth);
    const whole = { start: BEFORE_BLOCK.length, end: text.length };
    const body = root.children[0]?.children.find(({ field }) => field === 'body');
    const isWhole = body?.start === whole.start && body.end === whole.end;
    const unread = {
      ...whole,
      type: 'compound_statement',
      field,
      children: [{ ...whole, type: ERROR, field: undefined, children: [] }],
    };
    return place(isWhole ? body : unread, parent, field, depth);
  }

  return nodeOf({ start: 0, end: code.length, blocks: blocksIn(code).blocks }, undefined, undefined, 0);
}
