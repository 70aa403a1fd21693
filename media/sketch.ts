import { analyse, type Game } from '../server/core/game';
import type { Drawn, Gesture } from '../server/core/gesture';
import { drawOnWorld } from '../server/core/rabbit/draw';
import type { Actor } from '../server/core/rabbit/placement';
import { drawOnMap, type MapItem } from '../server/core/robot/draw';
import { applyEdits } from '../server/core/text';
import type { Host } from './host';
import type { Source } from './protocol';

/**
 * Takes gestures to the editor one at a time. Each is worked out on the text that it will be applied to,
 * so quick strokes do not trip over each other.
 */
export class Sketch {
  /** The gesture under the pointer, not yet let go. */
  stroke?: Gesture;
  /** Why the last gesture was not done in full. */
  refusal?: string;
  private waiting: Gesture[] = [];
  private sent?: { readonly gesture: Gesture; readonly revision: number };

  constructor(private readonly host: Host) {}

  /** The game as it will be once every gesture has landed. */
  preview(source: Source): Game {
    const unanswered = this.sent?.revision === source.revision ? [this.sent.gesture] : [];
    let game = play(source.text, source);
    for (const gesture of [...unanswered, ...this.waiting, ...(this.stroke ? [this.stroke] : [])]) {
      game = play(applyEdits(game.text, draw(game, gesture, source).edits), source);
    }
    return game;
  }

  commit(gesture: Gesture, source: Source): void {
    this.stroke = this.refusal = undefined;
    this.waiting.push(gesture);
    this.sendNext(source);
  }

  answered(applied: boolean, source: Source): void {
    this.sent = undefined;
    if (applied) this.sendNext(source);
    else this.drop('The file changed while you drew, or is read-only, so that stroke was dropped.');
  }

  /** The text has changed. Unless that was our own edit, whatever was aimed at the old text goes. */
  overtaken(otherFile: boolean): void {
    if (otherFile || !this.sent)
      this.drop(this.stroke && 'The file changed while you drew, so that stroke was dropped.');
  }

  private drop(reason: string | undefined): void {
    this.waiting = [];
    this.stroke = undefined;
    this.refusal = reason;
  }

  private sendNext(source: Source): void {
    while (!this.sent && this.waiting.length > 0) {
      const gesture = this.waiting.shift()!;
      const { edits, refusal } = draw(play(source.text, source), gesture, source);
      this.refusal = refusal;
      if (edits.length === 0) continue;
      this.sent = { gesture, revision: source.revision };
      this.host.postMessage({ type: 'edit', revision: source.revision, edits });
    }
  }
}

function play(text: string, { assumedKind, settings }: Source): Game {
  return analyse(text, { assumedKind, settings, hints: false });
}

/** The tools on offer always belong to the game's own kind. */
function draw(game: Game, gesture: Gesture, { settings }: Source): Drawn {
  if (game.kind === 'world') return drawOnWorld(game.file, gesture as Gesture<Actor>);
  return game.kind === 'robot' ? drawOnMap(game.file, gesture as Gesture<MapItem>, settings) : { edits: [] };
}
