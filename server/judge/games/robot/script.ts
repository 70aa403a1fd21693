import type { Case } from '../../assignment';

/** A plain robot file as data. The robot starts on the diagonal, where both readings of ROBOT agree. */
export interface Script {
  readonly map: readonly string[];
  readonly start: number;
  readonly facing: string;
  readonly commands: readonly string[];
  readonly isInteractive?: boolean;
}

const asLines = (lines: readonly string[]): string => lines.map((line) => `${line}\n`).join('');

export function printScript({
  map,
  start,
  facing,
  commands,
  isInteractive,
}: Script): Pick<Case, 'input' | 'stdin'> {
  const header = `${isInteractive ? 'INTERACTIVE_MAP' : 'MAP'} ${map.length} ${map[0]?.length}`;
  const setup = asLines([header, ...map, `ROBOT ${start} ${start} ${facing}`]);
  return isInteractive ? { input: setup, stdin: asLines(commands) } : { input: setup + asLines(commands) };
}

/** The case must be fair. */
export function readScript({ input, stdin }: Case): Script {
  const [header, ...lines] = (input + (stdin ?? '')).trimEnd().split('\n');
  const rows = Number(header.split(' ')[1]);
  const [, start, , facing] = lines[rows].split(' ');
  const isInteractive = stdin !== undefined;
  return {
    map: lines.slice(0, rows),
    start: Number(start),
    facing,
    commands: lines.slice(rows + 1),
    isInteractive,
  };
}

export function tidy(text: string): string {
  return asLines(
    text
      .split(/[\r\n]+/)
      .map((line) => line.trim().replace(/\s+/g, ' '))
      .filter(Boolean),
  );
}
