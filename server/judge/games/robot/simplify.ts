import type { Case } from '../../assignment';
import { removals } from '../../diagnose/removals';
import { predict } from './mistakes/predict';
import { printScript, readScript, type Script } from './script';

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
      const spaces = Number(/^MOVE (-?\d+)$/.exec(line)?.[1] ?? 0);
      return Math.abs(spaces) > 1
        ? [{ ...script, commands: commands.with(index, `MOVE ${Math.trunc(spaces / 2)}`) }]
        : [];
    }),
  ];
  // A robot that is up against an edge does not show which way it meant to go.
  const clear = scripts.filter((simpler) => hitsIn(simpler) <= hitsIn(script));
  return clear.map((simpler) => ({ ...test, ...printScript(simpler, test.readings) }));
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
