import type { Position } from '../core/board';
import type { WorldGame } from '../core/game';
import { indexAt } from '../core/lines';
import { outcomeSummary } from '../core/rabbit/print';
import type { RabbitReplay } from '../core/rabbit/replay';
import { actorName } from '../core/rabbit/world';
import type { Explanation } from './markup';

const PATH_START = 10;
const PATH_END = 3;

/** An actor's path and fate. */
export function hoverWorld({ file, replay }: WorldGame, offset: number): Explanation | undefined {
  const entry = file.entries[indexAt(file.entries, offset)];
  if (!entry || Number.isNaN(entry.row + entry.column)) return undefined;
  const explain = (markdown: string): Explanation => ({ start: entry.start, end: entry.end, markdown });
  if (entry.placement !== 'placed') return explain('This entry is not on the board.');

  const place = `row ${entry.row}, column ${entry.column}`;
  if (entry.actor === 'BUSH') return explain(`**Bush** at ${place}.`);
  if (entry.actor === 'HOLE')
    return explain(`**Hole** at ${place}.${replay ? ` ${outcomeSummary(replay)}.` : ''}`);

  const actor = file.layout.foxes.indexOf(entry) + 1;
  const start = `**${actorName(actor)}** starts at ${place}.`;
  return explain(replay ? `${start} ${fate(replay, actor)}\n\nPath: ${path(replay, actor)}` : start);
}

function fate(replay: RabbitReplay, actor: number): string {
  const { lastStep, outcome } = replay;
  const cell = cellText(replay.positionAt(lastStep, actor));
  const catcher = replay.catcher();
  if (actor === 0 && outcome.kind === 'escape') return `It gets away at step ${lastStep}.`;
  if (actor === 0 && catcher) return `Fox ${catcher} catches it at step ${lastStep}, on ${cell}.`;
  if (actor === catcher) return `It catches the rabbit at step ${lastStep}, on ${cell}.`;
  return `It ends on ${cell}. ${catcher ? `Fox ${catcher} catches the rabbit at step ${lastStep}` : outcomeSummary(replay)}.`;
}

function path(replay: RabbitReplay, actor: number): string {
  const { lastStep } = replay;
  const cells = (first: number, last: number): string[] =>
    Array.from({ length: last - first + 1 }, (_, index) => cellText(replay.positionAt(first + index, actor)));
  const shown =
    lastStep <= PATH_START + PATH_END + 1
      ? cells(1, lastStep)
      : [...cells(1, PATH_START), '…', ...cells(lastStep - PATH_END + 1, lastStep)];
  // An actor that stays put, or whose turn never comes, has not gone anywhere.
  return shown.filter((cell, index) => cell !== shown[index - 1]).join(' → ');
}

function cellText({ row, column }: Position): string {
  return `(${row}, ${column})`;
}
