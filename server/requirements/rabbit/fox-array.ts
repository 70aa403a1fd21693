import { type Check, missing, shown, unsure, wrong } from '../check';
import { tokenOf } from '../cpp/declarations';
import { BOARD_NAME, FOX_NAME, type Table, tablesOf, untypedNamed } from './arrays';

const DEMAND = 'You must use a 2D array for the foxes';
/** An array no longer than this is one fox's position, or the eight directions. */
const MOST_NOT_A_PACK = 9;

export const FOX_ARRAY: Check = {
  id: 'fox-array',
  title: 'The foxes are in a 2D array',
  advice: "Keep each fox's row and column in int foxes[NUM_FOXES][2].",
  clue: /\]\s*\[[^\]]*\]\s*[;,={]|\barray\b|\btypedef\b/,
  find(program) {
    const tables = tablesOf(program);
    const grids = tables.filter(({ isGrid }) => isGrid);
    if (grids.some((grid) => FOX_NAME.test(grid.name) || holdsPairs(grid))) return [];

    const untyped = untypedNamed(program, /foxes/i);
    const unnamed = grids.filter(
      ({ name, sizes }) => !BOARD_NAME.test(name) && !sizes.every((size) => size <= MOST_NOT_A_PACK),
    );
    const mayBeFoxes = unnamed.find(({ element }) => element !== 'char' && element !== 'bool');
    const other = untyped ? tokenOf(untyped) : mayBeFoxes?.token;
    if (other) return [unsure(`${DEMAND}. If ${shown(other)} holds them, check that it is one.`, other)];

    const packs = tables.filter(
      ({ name, element, sizes }) =>
        FOX_NAME.test(name) &&
        !/^(bool|char|string|double|float)$/.test(element) &&
        !(sizes[0] <= MOST_NOT_A_PACK),
    );
    if (packs.length === 0) return [missing('There is no 2D array for the foxes.')];
    return packs.map(({ token }) => wrong(`${DEMAND}, and ${shown(token)} is not one.`, token));
  },
};

function holdsPairs({ sizes }: Table): boolean {
  return sizes.includes(2) && sizes.some((size) => size > MOST_NOT_A_PACK);
}
