import { type Board, type Position, samePosition } from '../../server/core/board';
import type { WorldGame } from '../../server/core/game';
import { MAX_PROBLEMS_SHOWN } from '../../server/core/limits';
import { type Decision, explainMove } from '../../server/core/rabbit/explain';
import type { Actor, Entry } from '../../server/core/rabbit/placement';
import { outcomeLine } from '../../server/core/rabbit/print';
import type { RabbitReplay } from '../../server/core/rabbit/replay';
import { actorName, pictureOf } from '../../server/core/rabbit/world';
import type { Figure, Line, Mark, Option, Scene, Sprite } from '../canvas/scene';
import {
  between,
  ghostOf,
  isWithin,
  type Milestone,
  phase,
  type Presenter,
  type SceneOptions,
  type Thing,
} from './presenter';

const TRAIL_BEHIND = 60;
const TRAIL_AHEAD = 150;

const spriteOf = (actor: Actor): Sprite => actor.toLowerCase() as Sprite;

export class WorldPresenter implements Presenter {
  readonly grid: Board;
  readonly firstStep = 1;
  readonly lastFrame: number;
  readonly outcome: Presenter['outcome'];
  readonly milestones: Milestone[] = [];
  readonly replay: RabbitReplay | undefined;
  /** The entry of each actor, by its number. A broken file may have no rabbit. */
  readonly actors: readonly (Entry | undefined)[];
  private readonly ghosts: Figure[];

  constructor(private readonly game: WorldGame) {
    const { replay, file } = game;
    this.replay = replay;
    this.grid = pictureOf({ ...file.layout, rabbit: undefined, hole: undefined, foxes: [] });
    this.actors = [file.layout.rabbit, ...file.layout.foxes];
    this.ghosts = file.entries
      .filter(({ placement, row, column }) => placement !== 'placed' && !Number.isNaN(row + column))
      .slice(0, MAX_PROBLEMS_SHOWN)
      .map((entry) => ghostOf(spriteOf(entry.actor), entry, this.grid));
    this.lastFrame = replay ? replay.lastStep - 1 : 0;
    if (!replay) return;

    const { outcome } = replay;
    const line = outcomeLine(replay);
    const detail = `at step ${replay.lastStep}`;
    this.outcome = this.ending ? { sprite: this.ending, line, detail } : { sprite: 'rabbit', line };
    if (outcome.kind === 'endless') {
      this.milestones.push({ frame: outcome.repeats - 1, kind: 'loop', label: 'The loop starts here' });
    }
    this.milestones.push({ frame: this.lastFrame, kind: 'end', label: line });
  }

  /** The actor's next move. At the last frame there is none, so its last one. */
  decisionAt(frame: number, actor: number): { step: number; decision: Decision } | undefined {
    if (!this.replay || this.lastFrame === 0 || actor >= this.actors.length) return undefined;
    const step = Math.min(frame + 1, this.lastFrame) + 1;
    return { step, decision: explainMove(this.replay, step, actor) };
  }

  sceneAt(position: number, { trails, explained, cursor, playing }: SceneOptions): Scene {
    const frame = Math.floor(position);
    const decision = this.awaitedAt(position, playing ? undefined : explained);
    const places = this.placesAt(position, decision);
    const finale = this.ending
      ? phase(position - this.lastFrame + 1, this.ending === 'escape' ? 0.5 : 0.7, 1)
      : 0;
    const marked = this.game.file.entries.find((entry) => isWithin(entry, cursor));
    const markedPlace =
      marked?.placement === 'placed' ? (places[this.actors.indexOf(marked)] ?? marked) : undefined;

    return {
      board: this.grid,
      figures: [...this.figures(places, position - frame, finale), ...this.ghosts],
      lines: trails === 'none' ? [] : this.trails(frame, trails === 'ahead' ? undefined : places),
      marks: [markedPlace, explained === undefined ? undefined : places[explained]].flatMap(
        (place): Mark[] => (place ? [{ row: place.row, column: place.column, kind: 'selected' }] : []),
      ),
      options: decision && optionsOf(decision).filter(({ blocker }) => blocker !== 'edge'),
      burst: this.ending && finale > 0 ? { ...places[0]!, of: this.ending, progress: finale } : undefined,
    };
  }

  describe(frame: number): string {
    const places = this.actors.flatMap((_, actor) => {
      const place = this.placeAt(frame, actor);
      return place ? [`${actorName(actor)} at row ${place.row}, column ${place.column}.`] : [];
    });
    const events = this.milestones
      .filter((milestone) => milestone.frame === frame)
      .map(({ label }) => `${label}.`);
    return [`Step ${frame + 1}.`, ...events, ...places].join(' ');
  }

  captionAt(frame: number, explained = 0): string | undefined {
    if (explained === 0 || !this.awaitedAt(frame, explained)) return undefined;
    return `Between steps ${frame + 1} and ${frame + 2}: ${movedBefore(explained)}.`;
  }

  thingAt(frame: number, cell: Position, explained?: number): Thing | undefined {
    const places = this.placesAt(frame, this.awaitedAt(frame, explained));
    const actor = places.findIndex((place) => place && samePosition(place, cell));
    if (actor >= 0) return { name: actorName(actor), span: this.actors[actor]!, actor };
    const entry = this.game.file.entries.find(
      (entry) => samePosition(entry, cell) && !this.actors.includes(entry),
    );
    return (
      entry && { name: (entry.placement === 'placed' ? '' : 'skipped ') + spriteOf(entry.actor), span: entry }
    );
  }

  focusAt(frame: number, actor = 0): Position | undefined {
    return this.placeAt(frame, actor);
  }

  private get ending(): 'escape' | 'catch' | undefined {
    const kind = this.replay?.outcome.kind;
    return kind === 'escape' || kind === 'catch' ? kind : undefined;
  }

  /** The choice that the picture waits at. There is none in motion, or if the game ends before the actor's turn. */
  private awaitedAt(position: number, actor: number | undefined): Decision | undefined {
    if (actor === undefined || !Number.isInteger(position) || position === this.lastFrame) return undefined;
    const decision = this.decisionAt(position, actor)?.decision;
    return decision?.neighbours.length ? decision : undefined;
  }

  /** An actor that is choosing sees those before it on their new cells. */
  private placesAt(position: number, awaited: Decision | undefined): readonly (Position | undefined)[] {
    return awaited?.actors ?? this.actors.map((_, actor) => this.placeAt(position, actor));
  }

  /** The rabbit sets off first and the foxes after it, as in a round. */
  private placeAt(position: number, actor: number): Position | undefined {
    const entry = this.actors[actor];
    if (!this.replay || !entry) return entry && { row: entry.row, column: entry.column };
    const frame = Math.floor(position);
    const from = this.replay.positionAt(frame + 1, actor);
    if (position === frame) return from;
    const part = actor === 0 ? phase(position - frame, 0, 0.55) : phase(position - frame, 0.3, 0.85);
    return between(from, this.replay.positionAt(frame + 2, actor), part);
  }

  private figures(places: readonly (Position | undefined)[], time: number, finale: number): Figure[] {
    const { hole } = this.game.file.layout;
    const [rabbit, ...foxes] = places;
    const catcher = finale > 0 ? this.replay?.catcher() : undefined;
    const figures: Figure[] = [];
    if (hole && !(finale > 0 && this.ending === 'escape'))
      figures.push({ sprite: 'hole', row: hole.row, column: hole.column });
    foxes.forEach((fox, index) => {
      if (index + 1 !== catcher) figures.push({ ...fox!, sprite: 'fox', number: index + 1 });
    });
    if (rabbit && finale === 0) {
      const hop = Math.sin(phase(time, 0, 0.55) * Math.PI) * 0.2;
      figures.push({ sprite: 'rabbit', row: rabbit.row - hop, column: rabbit.column });
    }
    if (rabbit && this.ending && finale > 0) {
      figures.push({
        ...rabbit,
        sprite: this.ending,
        number: catcher,
        scale: 1 + Math.sin(finale * Math.PI) * 0.35,
      });
    }
    return figures;
  }

  /** Up to the given places, or without them, on from the frame. */
  private trails(frame: number, places?: readonly (Position | undefined)[]): Line[] {
    const { replay } = this;
    if (!replay) return [];
    const first = places ? Math.max(0, frame - TRAIL_BEHIND) : frame;
    const last = places ? frame : Math.min(this.lastFrame, frame + TRAIL_AHEAD);
    return this.actors.map((_, actor) => {
      const points: Position[] = [];
      for (let at = first; at <= last; at++) points.push(replay.positionAt(at + 1, actor));
      if (places) points.push(places[actor]!);
      return { kind: 'trail', of: actor === 0 ? 'rabbit' : 'fox', points };
    });
  }
}

export function movedBefore(fox: number): string {
  if (fox === 1) return 'the rabbit has moved';
  return `the rabbit and ${fox === 2 ? 'fox 1' : `foxes 1 to ${fox - 1}`} have moved`;
}

export function optionsOf({ neighbours, chosen }: Decision): Option[] {
  return neighbours.map((neighbour, index) => ({
    row: neighbour.row,
    column: neighbour.column,
    order: index + 1,
    distance: neighbour.distance.toFixed(2),
    blocker: neighbour.blockedBy,
    isTaken: neighbour.blockedBy !== undefined || neighbour.distance === 0,
    chosen: neighbour === chosen,
  }));
}
