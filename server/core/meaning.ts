import type { Fix } from './fix';
import type { Game } from './game';
import { plainCharacters } from './lookalikes';
import { textOf } from './text';

/** Whether every letter and number that a fix takes out comes back. The handout's `ROWSRows` counts as one word. */
export function keepsWhatWasTyped(text: string, { edits }: Fix): boolean {
  const balance = new Map<string, number>();
  const tally = (words: string, amount: number): void => {
    const plain = plainCharacters(words)
      .toUpperCase()
      .replace(/(ROWS|COLS)\1/g, '$1');
    for (const part of plain.match(/\p{L}|[1-9]\d*/gu) ?? [])
      balance.set(part, (balance.get(part) ?? 0) + amount);
  };
  for (const edit of edits) {
    tally(textOf(text, edit), -1);
    tally(edit.text, 1);
  }
  return [...balance.values()].every((amount) => amount >= 0);
}

/** All that a game's play depends on, as text to compare. A closing QUIT is left out. Undefined if it does not load. */
export function essenceOf(game: Game): string | undefined {
  if (game.kind === 'world' && game.file.world) {
    const { rows, columns, rabbit, hole, foxes, bushes } = game.file.world;
    const actors = [rabbit, hole, ...foxes, ...bushes].map(({ actor, row, column }) => [actor, row, column]);
    return JSON.stringify([rows, columns, actors]);
  }
  if (game.kind !== 'robot' || !game.file.setup) return undefined;
  const { header, setup, commands } = game.file;
  const played = commands.first(commands.length - (commands.last?.kind === 'QUIT' ? 1 : 0));
  const script = played.map(({ kind, amount, echo }) => `${kind} ${amount} ${echo}`);
  return JSON.stringify([
    header.isInteractive,
    setup.board.columns,
    setup.board.cells.join(),
    setup.pose,
    script,
  ]);
}
