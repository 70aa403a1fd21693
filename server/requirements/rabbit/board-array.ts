import { type Check, type Finding, missing, shown, unsure, wrong } from '../check';
import { tokenOf } from '../cpp/declarations';
import type { Program } from '../cpp/program';
import { typeOf } from '../cpp/types';
import { BOARD_NAME, FOX_NAME, type Table, tablesOf, untypedNamed } from './arrays';

const SIZE = 50;
/** A row and a column to count from 1, or a border all round, still hold the handout's board. */
const MOST_PADDING = 2;
const DEMAND = 'The board must be a 50 × 50 2D array';

export const BOARD_ARRAY: Check = {
  id: 'board-array',
  title: 'The board is a 50 × 50 array',
  advice:
    'Declare it as char board[HEIGHT][WIDTH], with both constants 50, and use only the part that the file asks for.',
  clue: /\]\s*\[[^\]]*\]\s*[;,={]|\barray\b|\btypedef\b/,
  find(program) {
    const tables = tablesOf(program).filter(({ name }) => !FOX_NAME.test(name) || BOARD_NAME.test(name));
    const named = tables.filter(({ name }) => BOARD_NAME.test(name));
    const full = tables.filter(({ isGrid, sizes }) => isGrid && sizes[0] === SIZE && sizes[1] === SIZE);
    if (full.some(({ element }) => element !== 'bool')) return [];

    const boards = named.length > 0 ? named : tables.filter(looksLikeBoard);
    const findings = boards.map((board) => findingFor(program, board));
    const doubt = findings.find(({ kind }) => kind === 'unsure');
    if (findings.length > 0) return doubt ? [doubt] : findings;

    const untyped = untypedNamed(program, BOARD_NAME);
    const other = untyped ? tokenOf(untyped) : tables.find(mayBeBoard)?.token;
    return other
      ? [unsure(`${DEMAND}. If ${shown(other)} is the board, check that it is one.`, other)]
      : [missing('There is no 50 × 50 array for the board.')];
  },
};

/** A square of characters. Any other is as likely a list of words. */
function looksLikeBoard({ element, layers, sizes: [rows, columns] }: Table): boolean {
  const isSquare =
    layers[0].kind === 'array' ? rows === columns && rows >= 10 : layers[0].kind === 'container';
  return element === 'char' && layers.length === 2 && isSquare;
}

function mayBeBoard({ isGrid, sizes }: Table): boolean {
  return isGrid && !sizes.slice(0, 2).some((size) => size < SIZE);
}

function findingFor(program: Program, { token, element, layers, sizes, isGrid }: Table): Finding {
  const name = shown(token);
  if (layers.some(({ kind }) => kind !== 'array'))
    return wrong(`${DEMAND}, and ${name} is not an array.`, token);
  if (!isGrid) {
    const report = element === 'string' ? unsure : wrong;
    return report(`${DEMAND}, and ${name} has one dimension.`, token);
  }
  const variable = layers.find(({ size }) => {
    const declared = size && program.lookUp(size);
    return declared && declared.node.type !== 'enumerator' && !typeOf(program, declared).isConst;
  });
  if (variable) return wrong(`${DEMAND}, and the size of ${name} is a variable.`, token);
  if (sizes.some(Number.isNaN))
    return unsure(`${DEMAND}. Gridworld could not work out the size of ${name}.`, token);

  const message = `${DEMAND}, and ${name} is ${sizes.join(' × ')}.`;
  return sizes.every((size) => size >= SIZE && size <= SIZE + MOST_PADDING)
    ? unsure(`${message} Ask your instructor whether a spare row and column are allowed.`, token)
    : wrong(message, token);
}
