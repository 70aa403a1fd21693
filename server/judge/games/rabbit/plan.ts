import type { Position, Size } from '../../../core/board';
import { analyse, type WorldGame } from '../../../core/game';
import type { Actor } from '../../../core/rabbit/placement';
import type { World } from '../../../core/rabbit/world';
import { DEFAULT_SETTINGS } from '../../../core/settings';

import { oncePer } from '../../once';

export interface Placing extends Position {
  readonly actor: Actor;
}

/** A plain world file as data, whether or not it loads. */
export interface Plan extends Size {
  readonly entries: readonly Placing[];
}

export function printPlan({ rows, columns, entries }: Plan): string {
  const lines = entries.map(({ actor, row, column }) => `${actor} ${row} ${column}\n`);
  return `ROWS ${rows}\nCOLS ${columns}\n${lines.join('')}`;
}

/** The text must be plain. */
export function readPlan(text: string): Plan {
  const [, rows, , columns, ...words] = text.trim().split(/\s+/);
  const entries = Array.from({ length: words.length / 3 }, (_, index) => ({
    actor: words[3 * index] as Actor,
    row: Number(words[3 * index + 1]),
    column: Number(words[3 * index + 2]),
  }));
  return { rows: Number(rows), columns: Number(columns), entries };
}

export function planOf({ rows, columns, rabbit, hole, foxes, bushes }: World): Plan {
  const placings = (actor: Actor, positions: readonly Position[]): Placing[] =>
    positions.map(({ row, column }) => ({ actor, row, column }));
  const entries = [
    placings('RABBIT', [rabbit]),
    placings('HOLE', [hole]),
    placings('FOX', foxes),
    placings('BUSH', bushes),
  ];
  return { rows, columns, entries: entries.flat() };
}

const UNPLAYED = { ...DEFAULT_SETTINGS, stepLimit: 1 };

/** Loads a plan without playing it. */
export const load = oncePer(
  (plan: Plan) => analyse(printPlan(plan), { assumedKind: 'world', settings: UNPLAYED }) as WorldGame,
);

/** A world drawn as rows between slashes. The foxes are digits, in the order that they move. */
export function draw(picture: string): Plan {
  const lines = picture.split('/');
  const find = (symbol: string): Position[] =>
    lines.flatMap((line, row) =>
      [...line].flatMap((cell, column) => (cell === symbol ? [{ row: row + 1, column: column + 1 }] : [])),
    );
  return planOf({
    rows: lines.length,
    columns: lines[0].length,
    rabbit: find('R')[0],
    hole: find('o')[0],
    foxes: [...'123456789'].flatMap(find),
    bushes: find('*'),
  });
}

/** A quarter turn clockwise. */
export function turn({ rows, columns, entries }: Plan): Plan {
  const turned = entries.map(({ actor, row, column }) => ({ actor, row: column, column: rows + 1 - row }));
  return { rows: columns, columns: rows, entries: turned };
}
