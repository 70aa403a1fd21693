import { MAX_FOXES } from '../../server/core/limits';

/** GRIDWORLD_SEED gives inputs that nobody has tuned to. */
export const SEED = Number(process.env.GRIDWORLD_SEED ?? 1);

let state = SEED;

/** Each part of the benchmark starts afresh, so its inputs do not depend on which others ran. */
export function reseed() {
  state = SEED;
}

function below(limit: number) {
  state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
  return Math.floor((state / 2 ** 32) * limit);
}

export function world(size: number, [fewestFoxes, mostFoxes]: number[], bushShare: number) {
  const cells = Array.from(
    { length: size * size },
    (_, index) => `${Math.floor(index / size) + 1} ${(index % size) + 1}`,
  );
  const place = (actor: string, count: number) =>
    Array.from({ length: count }, () => `${actor} ${cells.splice(below(cells.length), 1)}`);
  const foxes = fewestFoxes + below(mostFoxes - fewestFoxes + 1);
  const entries = [
    place('RABBIT', 1),
    place('HOLE', 1),
    place('FOX', foxes),
    place('BUSH', Math.round(size * size * bushShare)),
  ];
  return [`ROWS ${size}`, `COLS ${size}`, ...entries.flat(), ''].join('\n');
}

/** A random walk. It meets edges and picks at blank cells, so it is full of findings. */
export function robotFile(size: number, commands: number) {
  const row = () => Array.from({ length: size }, () => '________GD'[below(10)]).join('');
  const command = () =>
    [`MOVE ${below(13) - 4}`, `MOVE ${below(5) + 1}`, `ROTATE ${(below(9) - 4) * 45}`, 'PICKUP'][below(4)];
  const lines = [
    Array.from({ length: size }, row),
    `ROBOT ${size >> 1} ${size >> 1} EAST`,
    Array.from({ length: commands - 1 }, command),
  ];
  return [`MAP ${size} ${size}`, ...lines.flat(), 'QUIT', ''].join('\n');
}

/** A text, and the lines that keystrokes add to it at one place and take out again. */
export interface Typing {
  readonly text: string;
  readonly line: number;
  readonly additions: readonly string[];
}

/** Each new fox has a free cell of its own, and moves first. A world of 25 gives up its last to make room. */
export function addingFoxes(world: string, count: number): Typing {
  const lines = world.split('\n');
  const foxes = lines.filter((line) => line.startsWith('FOX'));
  const [rows, columns] = world.match(/\d+/g).map(Number);
  const free = Array.from(
    { length: rows * columns },
    (_, index) => ` ${Math.floor(index / columns) + 1} ${(index % columns) + 1}`,
  ).filter((cell) => !world.includes(`${cell}\n`));
  return {
    text: lines.filter((line) => line !== foxes[MAX_FOXES - 1]).join('\n'),
    line: lines.indexOf(foxes[0]),
    additions: Array.from({ length: count }, () => `FOX${free[below(free.length)]}`),
  };
}

/** A turn before the first command, which changes every step after it. */
export function addingTurns(text: string, count: number): Typing {
  return {
    text,
    line: text.split('\n').findIndex((line) => line.startsWith('ROBOT')) + 1,
    additions: Array.from({ length: count }, () => `ROTATE ${(below(7) + 1) * 45}`),
  };
}

function entryAsJson(line: string) {
  const [kind, ...values] = line.split(' ');
  const fields = values.map((value, index) => [
    values.length === 1 ? 'value' : ['row', 'col', 'facing'][index],
    Number.isNaN(+value) ? value : +value,
  ]);
  return JSON.stringify({ kind, ...Object.fromEntries(fields) });
}

/** The same entries and edits for the JSON server, one a line. */
export function asJson({ text, line, additions }: Typing): Typing {
  return {
    text: `[${text.trimEnd().split('\n').map(entryAsJson).join(',\n')}]\n`,
    line,
    additions: additions.map((added) => `${entryAsJson(added)},`),
  };
}
