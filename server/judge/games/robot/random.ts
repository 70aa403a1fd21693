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
  const start = random.between(0, Math.min(rows, columns) - 1);
  return printScript({ map, start, facing: random.pick(COMPASS).name.toUpperCase(), commands }).input;
}
