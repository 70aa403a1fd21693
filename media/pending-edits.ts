import type { DiagonalSpelling } from '../server/core/compass';
import { analyse, type Game } from '../server/core/game';
import { type Drawn, type Gesture, refuse } from '../server/core/gesture';
import { difference } from '../server/core/lines';
import { drawOnWorld } from '../server/core/rabbit/draw';
import type { Actor } from '../server/core/rabbit/placement';
import { diagonalSpellingIn, drawOnMap, type MapItem } from '../server/core/robot/draw';
import { applyEdits, type Edit } from '../server/core/text';
import type { Host } from './host';
import type { Source } from './protocol';

export type Act = Gesture | 'undo' | 'redo';

/**
 * Takes gestures to the editor one at a time. Each is worked out on the text that it will be applied to,
 * so quick strokes do not trip over each other.
 */
export class PendingEdits {
  /** The gesture under the pointer, not yet let go. */
  stroke?: Gesture;
  /** Why the last gesture was not done in full. */
  refusal?: string;
  /** The editor's own undo needs the focus, and would take the keys that are typed meanwhile. */
  private history: Record<'undo' | 'redo', (readonly Edit[])[]> = { undo: [], redo: [] };
  private waiting: Act[] = [];
  private sent?: { readonly act: Act; readonly source: Source };
  /** Remembered, because a robot that turns through EAST leaves no sign of it in the file. */
  private spelling?: DiagonalSpelling;

  constructor(private readonly host: Host) {}

  /** The game as it will be once every gesture has landed. */
  preview(source: Source): Game {
    const unanswered = this.sent?.source.revision === source.revision ? this.sent.act : undefined;
    let game = play(source.text, source);
    for (const act of [unanswered, ...this.waiting, this.stroke]) {
      if (typeof act === 'object')
        game = play(applyEdits(game.text, this.draw(game, act, source).edits), source);
    }
    return game;
  }

  commit(act: Act, source: Source): void {
    this.stroke = this.refusal = undefined;
    this.waiting.push(act);
    this.sendNext(source);
  }

  answered(applied: boolean, source: Source): void {
    const { sent } = this;
    this.sent = undefined;
    if (!applied)
      return this.drop('The file changed while you drew, or is read-only, so that stroke was dropped.');
    if (sent?.source.uri === source.uri) this.record(sent.act, difference(source.text, sent.source.text));
    this.sendNext(source);
  }

  /** The text has changed. Unless that was our own edit, whatever was aimed at the old text goes. */
  overtaken(otherFile: boolean): void {
    if (this.sent && !otherFile) return;
    this.drop(this.stroke && 'The file changed while you drew, so that stroke was dropped.');
    this.history = { undo: [], redo: [] };
    this.spelling = undefined;
  }

  private record(act: Act, wayBack: readonly Edit[]): void {
    if (typeof act === 'string') this.history[act].pop();
    else this.history.redo = [];
    this.history[act === 'undo' ? 'redo' : 'undo'].push(wayBack);
  }

  private drop(reason: string | undefined): void {
    this.waiting = [];
    this.stroke = undefined;
    this.refusal = reason;
  }

  private sendNext(source: Source): void {
    while (!this.sent && this.waiting.length > 0) {
      const act = this.waiting.shift()!;
      const { edits, refusal } =
        typeof act === 'string' ? this.recall(act) : this.draw(play(source.text, source), act, source);
      this.refusal = refusal;
      if (edits.length === 0) continue;
      this.sent = { act, source };
      this.host.postMessage({ type: 'edit', revision: source.revision, edits });
    }
  }

  private recall(act: 'undo' | 'redo'): Drawn {
    const edits = this.history[act].at(-1);
    return edits
      ? { edits }
      : refuse(`There is no stroke to ${act} here. For other changes, ${act} in the file.`);
  }

  /** The tools on offer always belong to the game's own kind. */
  private draw(game: Game, gesture: Gesture, { settings }: Source): Drawn {
    if (game.kind === 'none') return { edits: [] };
    if (game.kind === 'world') return drawOnWorld(game.file, gesture as Gesture<Actor>);
    this.spelling = diagonalSpellingIn(game.file) ?? this.spelling;
    return drawOnMap(game.file, gesture as Gesture<MapItem>, settings, this.spelling);
  }
}

function play(text: string, { assumedKind, settings }: Source): Game {
  return analyse(text, { assumedKind, settings, hints: false });
}
