import type { Position } from '../server/core/board';
import { analyse, type Game } from '../server/core/game';
import type { Gesture } from '../server/core/gesture';
import { parseCommands } from '../server/core/robot/command';
import { replayMoves } from '../server/core/robot/moves';
import type { Span } from '../server/core/text';
import type { Scene } from './canvas/scene';
import { FIT } from './canvas/viewport';
import { FIRST_VISIT, type Host, type Stored } from './host';
import { type Act, PendingEdits } from './pending-edits';
import type { Clock } from './playback/clock';
import { NO_PRESENTER, type Presenter } from './presenters/presenter';
import { RobotPresenter } from './presenters/robot';
import { WorldPresenter } from './presenters/world';
import type { Source, ToBoard } from './protocol';

/** During playback. VS Code writes all of an extension's state whenever a part of it changes. */
const STORES_A_SECOND = 4;

/** All that the board knows of its file, and all that can be done to it. The controls only show this. */
export class Session {
  state: Stored;
  source?: Source;
  game: Game = analyse('');
  presenter: Presenter = NO_PRESENTER;
  /** Those played on an interactive map. */
  moves: readonly string[] = [];
  /** Where the editor's cursor is. */
  cursor?: number;
  readonly pendingEdits: PendingEdits;
  private highlighted?: string;
  private storedFrame: number;

  constructor(
    readonly host: Host,
    readonly clock: Clock,
    private readonly changed: () => void,
  ) {
    this.state = { ...FIRST_VISIT, ...host.getState() };
    this.storedFrame = this.state.frame;
    this.pendingEdits = new PendingEdits(host);
    clock.speed = this.state.speed;
    clock.subscribe(() => this.ticked());
  }

  /** Whether the file is an interactive map that can be played. */
  get takesCommands(): boolean {
    return this.game.kind === 'robot' && this.game.file.header.isInteractive && !this.game.error;
  }

  get canDraw(): boolean {
    return this.game.kind !== 'none' && !this.source?.gone;
  }

  /** The actor whose next move the picture waits at. */
  get explained(): number | undefined {
    const { state, clock } = this;
    return state.drawing || clock.playing ? undefined : state.actor;
  }

  /** The moves that were cleared, while the game stands where they were cleared. */
  get movesSetAside(): readonly string[] | undefined {
    const { setAside } = this.state;
    return setAside?.kept === this.moves.length ? setAside.moves : undefined;
  }

  receive(message: ToBoard): void {
    const { clock } = this;
    switch (message.type) {
      case 'restore':
        // A page that has its file has moved on from what the client remembers.
        return this.source ? undefined : this.update(message.state);
      case 'source':
        return this.load(message);
      case 'locked':
        return this.update({ locked: message.locked });
      case 'play':
        return clock.restart(true);
      case 'pause':
        return clock.pause();
      case 'draw':
        return this.setDrawing(this.canDraw);
      case 'cursor': {
        this.cursor = message.offset;
        const frame = this.state.drawing ? undefined : this.presenter.frameOf?.(message.offset);
        return frame === undefined ? this.changed() : clock.seek(frame, true);
      }
      case 'edited':
        this.pendingEdits.answered(message.applied, this.source!);
        return this.replay();
    }
  }

  update(change: Partial<Stored>): void {
    this.store(change);
    this.clock.speed = this.state.speed;
    this.changed();
  }

  sceneAt(position: number): Scene | undefined {
    const { drawing, trails, actor } = this.state;
    return this.presenter.sceneAt(position, {
      trails: !trails ? 'none' : drawing ? 'ahead' : 'behind',
      explained: drawing ? undefined : actor,
      cursor: this.cursor,
      playing: this.clock.playing,
    });
  }

  /** Explains the actor on a cell, and shows the line of whatever is there. */
  pick(cell: Position): void {
    const thing = this.presenter.thingAt(this.clock.step, cell, this.explained);
    this.cursor = thing?.span.start;
    if (thing) this.reveal(thing.span, false);
    if (thing?.actor !== undefined) this.clock.pause();
    this.update({ actor: thing?.actor });
  }

  reveal({ start, end }: Span, focus: boolean): void {
    this.host.postMessage({ type: 'reveal', revision: this.source!.revision, span: { start, end }, focus });
  }

  /** Drawing changes the file, and the file holds the first step. */
  setDrawing(drawing: boolean): void {
    this.pendingEdits.stroke = this.pendingEdits.refusal = this.cursor = undefined;
    if (drawing) this.clock.seek(0);
    this.store({ drawing });
    this.replay();
  }

  /** Shows what a gesture would do, without touching the file. */
  trace(stroke: Gesture | undefined): void {
    this.pendingEdits.stroke = stroke;
    this.replay();
  }

  draw(act: Act): void {
    this.pendingEdits.commit(act, this.source!);
    this.replay();
  }

  command(line: string): void {
    const isOver = this.game.kind === 'robot' && this.game.replay?.ending;
    if (this.takesCommands && !isOver && parseCommands(line).length === 1)
      this.setMoves([...this.moves, line.trim()]);
  }

  takeBack(): void {
    const restored = this.movesSetAside;
    if (restored) this.store({ setAside: undefined });
    this.setMoves(restored ?? this.moves.slice(0, -1));
  }

  /** Clears the moves after the first few. Taking back brings them again. */
  clearMoves(kept = 0): void {
    this.store({ setAside: { moves: this.moves, kept } });
    this.setMoves(this.moves.slice(0, kept));
  }

  private setMoves(moves: readonly string[]): void {
    this.moves = moves;
    this.host.postMessage({ type: 'played', uri: this.source!.uri, moves });
    this.replay();
    this.clock.seek(this.presenter.lastFrame, true);
  }

  private store(change: Partial<Stored>): void {
    this.state = { ...this.state, ...change };
    this.storedFrame = this.state.frame;
    this.host.setState(this.state);
    this.host.postMessage({ type: 'stored', state: this.state });
  }

  private load({ source, moves, renamedFrom }: ToBoard & { type: 'source' }): void {
    const { uri, frame } = this.state;
    const isOtherFile = source.uri !== uri && (renamedFrom === undefined || renamedFrom !== uri);
    if (source.revision !== this.source?.revision) this.pendingEdits.overtaken(isOtherFile);
    // A file that was gone may be back as another of the same name.
    if (source.uri !== this.source?.uri || this.source.gone) this.moves = moves;
    this.source = source;
    if (source.uri !== uri) this.store({ uri: source.uri });
    if (source.gone) this.store({ drawing: false, setAside: undefined });
    if (!isOtherFile) return this.replay(frame);

    this.cursor = undefined;
    this.store({ camera: FIT, actor: undefined, drawing: false, setAside: undefined });
    this.clock.playing = false;
    this.replay(this.moves.length);
  }

  /** Plays the text again, with the player's moves and any gestures that are on their way. */
  private replay(frame = this.clock.bookmark): void {
    this.game = this.pendingEdits.preview(this.source!);
    if (this.game.kind === 'robot' && this.takesCommands) {
      this.game = { ...this.game, replay: replayMoves(this.game.file, this.moves) };
    }
    const { game } = this;
    this.presenter =
      game.kind === 'world'
        ? new WorldPresenter(game)
        : game.kind === 'robot'
          ? new RobotPresenter(game)
          : NO_PRESENTER;
    this.clock.load(this.presenter.lastFrame, frame);
  }

  private ticked(): void {
    const { clock, state, source } = this;
    const moved = clock.bookmark !== state.frame;
    if (moved) this.state = { ...state, frame: clock.bookmark };
    const mayLag = clock.playing ? clock.speed / STORES_A_SECOND : 0;
    if (Math.abs(clock.bookmark - this.storedFrame) > mayLag) this.store({});
    if (state.drawing && (clock.playing || clock.step > 0)) this.store({ drawing: false });

    const command = this.presenter.spanOf?.(clock.step);
    const highlighted = command && `${source?.revision} ${command.start}`;
    if (source && highlighted !== this.highlighted) {
      const span = command && { start: command.start, end: command.end };
      // An edit must not scroll the editor away from the line that is being typed.
      this.host.postMessage({ type: 'highlight', revision: source.revision, span, scroll: moved });
    }
    this.highlighted = highlighted;
    this.changed();
  }
}
