import { trim } from './characters';
import type { Game } from './game';
import { lineBreakOf } from './lines';
import type { Problem } from './problem';
import { plainEntries } from './rabbit/plain';
import { plainLines } from './robot/plain';
import { textOf } from './text';

const REMARK = /(?:#|\/\/)[^\r\n\cZ]*/g;

/** The error that leaves a file's structure in doubt. A misplaced actor does not. */
export function obstacleToFormat({ kind, error }: Game): Problem | undefined {
  return kind !== 'world' || error?.code === 'illegal-size' ? error : undefined;
}

/**
 * The file with one plain entry a line. Titles, remarks and unknown words are kept: a fix can remove them,
 * but formatting on save must lose nothing. A file with an obstacle is left as it is.
 */
export function format(game: Game): string {
  const { text } = game;
  if (game.kind === 'none' || obstacleToFormat(game)) return text;

  const lineBreak = lineBreakOf(text);
  const lines: string[] = [];
  let copied = 0;
  const keepUpTo = (offset: number): void => {
    const between = text.slice(copied, offset);
    if (between === lineBreak) return;
    const gap = between.split(/[\r\n\cZ]+/).map(trim);
    // What follows an entry on its line stays on that line.
    if (lines.length > 0 && gap[0]) lines.push(`${lines.pop()} ${gap.shift()}`);
    for (const line of gap) if (line) lines.push(line);
  };

  for (const entry of game.kind === 'world' ? plainEntries(game.file) : plainLines(game.file)) {
    keepUpTo(entry.start);
    // A world's entry can span lines, and so hold remarks. They move above it.
    for (const remark of textOf(text, entry).match(REMARK) ?? []) lines.push(trim(remark));
    lines.push(entry.text);
    copied = entry.end;
  }
  keepUpTo(text.length);

  return lines.join(lineBreak) + lineBreak;
}
