import { COMPASS } from '../../../core/compass';
import type { Random } from '../../assignment';
import { printScript } from './script';

export function randomInput(random: Random): string {
  const [rows, columns] = [random.between(2, 8), random.between(2, 8)];
  const map = Array.from({ length: rows }, () =>
    Array.from({ length: columns }, () => random.pick([...'___GD'])).join(''),
  );
  const command = (): string =>
    random.pick([
      `MOVE ${random.between(1, 3)}`,
      `MOVE ${random.between(-3, 5)}`,
      `ROTATE ${45 * random.between(-8, 8)}`,
      'PICKUP',
    ]);
  const commands = [...Array.from({ length: random.between(6, 16) }, command), 'QUIT'];
  const [row, column] = [random.between(0, rows - 1), random.between(0, columns - 1)];
  // A start on the diagonal reads the same in either order, so those games can be exported.
  const start = random.pick([
    { row, column },
    { row: Math.min(row, column), column: Math.min(row, column) },
  ]);
  return printScript({ map, start, facing: random.between(0, COMPASS.length - 1), commands }).input;
}
