import { COMPASS } from '../../../core/compass';
import type { Assignment, Case } from '../../assignment';
import type { Random } from '../../suite/random';
import { removals } from '../../diagnose/removals';
import type { Finding } from '../../report/report';
import { namedCases } from './cases';
import { changesResult, observe } from './compare/observe';
import { CATEGORIES, categoriesOf, unfairness } from './fairness';
import { COMMAND_MISTAKES, ITEM_MISTAKES } from './mistakes/items';
import { MOVING_MISTAKES } from './mistakes/moving';
import { printScript, readScript, type Script, tidy } from './script';
import type { Mutation } from './mistakes/predict';

export const ROBOT_ASSIGNMENT: Assignment<Mutation> = {
  name: 'robot',
  kind: 'robot',
  knownMistakes: [...MOVING_MISTAKES, ...ITEM_MISTAKES, ...COMMAND_MISTAKES],
  harmlessVariants: [false, true].flatMap((recounts) =>
    ([undefined, 'afterPickup', 'afterCommand', 'always'] as const).map((checksEnd) => ({
      recounts,
      checksEnd,
    })),
  ),
  categories: CATEGORIES,
  namedCases,
  randomInput,
  tidy,
  unfairness,
  categoriesOf,
  simplify,
  observe,
  changesResult,
};

function randomInput(random: Random): string {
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

function simplify(test: Case, { step }: Finding): Case[] {
  const script = readScript(test);
  const { map, commands } = script;
  const untilFault =
    step !== undefined && step + 1 < commands.length ? [[...commands.slice(0, step), 'QUIT']] : [];
  const items = map.flatMap((line, row) =>
    [...line].flatMap((cell, column) => (cell === '_' ? [] : [`${row},${column}`])),
  );
  const scripts: Script[] = [
    ...[...untilFault, ...removals(commands)].map((fewer) => ({ ...script, commands: fewer })),
    ...smallerMaps(script),
    ...removals(items).map((kept) => ({
      ...script,
      map: map.map((line, row) =>
        line.replace(/[GD]/g, (item, column) => (kept.includes(`${row},${column}`) ? item : '_')),
      ),
    })),
    ...commands.flatMap((line, index) => {
      const spaces = Number(/^MOVE (-?\d+)$/.exec(line)?.[1] ?? 0);
      return Math.abs(spaces) > 1
        ? [{ ...script, commands: commands.with(index, `MOVE ${Math.trunc(spaces / 2)}`) }]
        : [];
    }),
  ];
  return scripts.map((simpler) => ({ ...test, ...printScript(simpler) }));
}

/** The robot has to stay on the diagonal, so before it a row and a column go together. */
function smallerMaps(script: Script): Script[] {
  const { map, start } = script;
  const cut = (from: number, rows: number, columns: number): Script => ({
    ...script,
    start: start - from,
    map: map.slice(from, rows).map((line) => line.slice(from, columns)),
  });
  const [rows, columns] = [map.length, map[0].length];
  return [
    cut(0, Math.floor(rows / 2), columns),
    cut(0, rows, Math.floor(columns / 2)),
    cut(0, rows - 1, columns),
    cut(0, rows, columns - 1),
    cut(1, rows, columns),
  ];
}
