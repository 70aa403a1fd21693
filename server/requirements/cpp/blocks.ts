import type { Span } from '../../core/text';
import { LITERAL } from './tokens';

/** Statements in braces, from the one to the other, and the blocks among them. */
export interface Block extends Span {
  readonly blocks: readonly Block[];
}

const LITERAL_OR_BRACE = new RegExp(`${LITERAL}|[{}]`, 'g');
/** Any other brace opens a class, a namespace or a list of values. */
const OPENS_STATEMENTS = /(?<=(?:[)}]|\b(?:else|do|try|const|noexcept|override))\s*)\{/y;

/** The outermost blocks, and whether every brace has its partner. */
export function blocksIn(code: string): { blocks: Block[]; isBalanced: boolean } {
  const open = [{ start: 0, blocks: [] as Block[] }];
  let isBalanced = true;
  for (const { 0: token, index } of code.matchAll(LITERAL_OR_BRACE)) {
    if (token === '{') open.push({ start: index, blocks: [] });
    else if (token === '}' && open.length === 1) isBalanced = false;
    else if (token === '}') {
      const { start, blocks } = open.pop()!;
      OPENS_STATEMENTS.lastIndex = start;
      const found = OPENS_STATEMENTS.test(code) ? [{ start, end: index + 1, blocks }] : blocks;
      for (const block of found) open[open.length - 1].blocks.push(block);
    }
  }
  return { blocks: open.flatMap(({ blocks }) => blocks), isBalanced: isBalanced && open.length === 1 };
}
