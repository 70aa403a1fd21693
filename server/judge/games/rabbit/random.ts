import type { Random } from '../../assignment';
import { type Placing, printPlan } from './plan';

/** No two entries share a cell, so a mistake of loading does not spoil every random game. */
export function randomInput(random: Random): string {
  const most = random.pick([8, 14, 24]);
  const [rows, columns] = [random.between(4, most), random.between(4, most)];
  const cells = Array.from({ length: rows * columns }, (_, index) => index);
  const place = (actor: Placing['actor'], count: number): Placing[] =>
    Array.from({ length: count }, () => {
      const [cell] = cells.splice(random.between(0, cells.length - 1), 1);
      return { actor, row: Math.floor(cell / columns) + 1, column: (cell % columns) + 1 };
    });
  const bushes = Math.floor((rows * columns * random.between(5, 25)) / 100);
  const entries = [
    place('RABBIT', 1),
    place('HOLE', 1),
    place('FOX', random.between(1, 5)),
    place('BUSH', bushes),
  ];
  return printPlan({ rows, columns, entries: entries.flat() });
}
