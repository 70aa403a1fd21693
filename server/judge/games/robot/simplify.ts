import type { Case } from '../../assignment';
import { removals } from '../../diagnose/removals';
import { predict } from './mistakes/predict';
import { printScript, readScript, type Script } from './script';

const FULL_TURN = 360;

export function simplify(test: Case, step: number | undefined): Case[] {
  const script = readScript(test);
  const { map, commands } = script;
  const untilFault =
    step !== undefined && step + 2 < commands.length
      ? [step, step + 1].map((length) => [...commands.slice(0, length), 'QUIT'])
      : [];
  const items = map.flatMap((line, row) =>
    [...line].flatMap((cell, column) => (cell === '_' ? [] : [`${row},${column}`])),
  );
  const scripts: Script[] = [
    ...[
      ...untilFault,
      ...removals(commands.slice(0, -1)).map((fewer) => [...fewer, ...commands.slice(-1)]),
    ].map((fewer) => ({ ...script, commands: fewer })),
    ...smallerMaps(script),
    ...removals(items).map((kept) => ({
      ...script,
      map: map.map((line, row) =>
        line.replace(/[GD]/g, (item, column) => (kept.includes(`${row},${column}`) ? item : '_')),
      ),
    })),
    ...commands.flatMap((line, index) => {
      const smaller = withSmallerNumber(line);
      return smaller ? [{ ...script, commands: commands.with(index, smaller) }] : [];
    }),
  ];
  // A robot that is up against an edge does not show which way it meant to go.
  const clear = scripts.filter((simpler) => hitsIn(simpler) <= hitsIn(script));
  return clear.map((simpler) => ({ ...test, ...printScript(simpler, test.readings) }));
}

/** Half the move, or a full turn less. */
function withSmallerNumber(command: string): string | undefined {
  const [word, argument] = command.split(' ');
  const number = Number(argument);
  if (!Number.isInteger(number)) return undefined;
  if (word === 'MOVE' && Math.abs(number) > 1) return `MOVE ${Math.trunc(number / 2)}`;
  if (word === 'ROTATE' && Math.abs(number) > FULL_TURN)
    return `ROTATE ${number - Math.sign(number) * FULL_TURN}`;
  return undefined;
}

function hitsIn(script: Script): number {
  return script.map[0] ? predict(script, []).snapshots.filter(({ event }) => event === 'hitEdge').length : 0;
}

function smallerMaps(script: Script): Script[] {
  const { map, start } = script;
  const cut = (top: number, left: number, rows: number, columns: number): Script => ({
    ...script,
    start: { row: start.row - top, column: start.column - left },
    map: map.slice(top, rows).map((line) => line.slice(left, columns)),
  });
  const [rows, columns] = [map.length, map[0].length];
  return [
    cut(0, 0, Math.floor(rows / 2), columns),
    cut(0, 0, rows, Math.floor(columns / 2)),
    cut(0, 0, rows - 1, columns),
    cut(0, 0, rows, columns - 1),
    cut(1, 0, rows, columns),
    cut(0, 1, rows, columns),
  ];
}
