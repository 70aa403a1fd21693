import type { Board, Position } from '../board';
import { asciiBytes, type Sink, type Transcript } from '../transcript';
import { BLANK, ROBOT, type Tally } from './items';
import { resultsLine, stepMessage, tallyLine } from './messages';
import type { RobotReplay } from './replay';

const BAR = ' |';

/** A board laid out once as text, whose cells can then be changed in place. */
export class PrintedBoard {
  readonly bytes: Uint8Array;
  private readonly columns: number;
  private readonly cellWidth: number;
  private readonly lineLength: number;
  private readonly firstCell: number;
  /** Most steps repeat the line under the board. */
  private shown: { readonly tally: Tally; readonly line: Uint8Array } | undefined;

  constructor({ rows, columns, cells }: Board) {
    const labelWidth = String(rows - 1).length;
    const margin = labelWidth + BAR.length;
    this.columns = columns;
    this.cellWidth = String(columns - 1).length + 1;
    this.lineLength = margin + columns * this.cellWidth + 1;

    const labels = Array.from({ length: columns }, (_, column) => String(column).padStart(this.cellWidth));
    const heading = `Board is:\n${' '.repeat(margin)}${labels.join('')}\n`;
    this.firstCell = heading.length + margin + this.cellWidth - 1;
    this.bytes = new Uint8Array(heading.length + rows * this.lineLength);
    this.bytes.set(asciiBytes(heading));

    const blankLine = asciiBytes(`${' '.repeat(this.lineLength - 1)}\n`);
    for (let row = 0; row < rows; row++) {
      const lineStart = heading.length + row * this.lineLength;
      this.bytes.set(blankLine, lineStart);
      this.bytes.set(asciiBytes(String(row).padStart(labelWidth) + BAR), lineStart);
    }
    cells.forEach((symbol, index) => this.set(index, symbol));
  }

  set(index: number, symbol: number): void {
    this.bytes[this.offsetOf(Math.floor(index / this.columns), index % this.columns)] = symbol;
  }

  print(sink: Sink, tally: Tally, robot?: Position): void {
    const offset = robot ? this.offsetOf(robot.row, robot.column) : 0;
    const hidden = this.bytes[offset];
    if (robot) this.bytes[offset] = ROBOT;
    sink.ascii(this.bytes);
    this.bytes[offset] = hidden;
    if (tally !== this.shown?.tally) this.shown = { tally, line: asciiBytes(`${tallyLine(tally)}\n`) };
    sink.ascii(this.shown.line);
  }

  private offsetOf(row: number, column: number): number {
    return this.firstCell + row * this.lineLength + column * this.cellWidth;
  }
}

/** It follows its replay, so an interactive game prints each new step through the same object. */
export class RobotTranscript implements Transcript {
  readonly firstStep = 0;
  readonly boardBytes: number;
  private readonly board: PrintedBoard;
  private clearedCount = 0;

  constructor(
    private readonly replay: RobotReplay,
    private readonly fileName: string,
  ) {
    this.board = new PrintedBoard(replay.map);
    this.boardBytes = this.board.bytes.length;
  }

  get lastStep(): number {
    return this.replay.lastStep;
  }

  print(step: number, sink: Sink): void {
    const state = this.replay.stepAt(step);
    const ending = step === this.lastStep ? this.replay.ending : undefined;
    this.showCleared(state.clearedCount);
    if (step === 0) {
      sink.text(`Loading file ${this.fileName}\nLoading board…\n`);
      this.board.print(sink, state.tally);
    }
    sink.text(`${stepMessage(this.replay, step)}\n`);
    // The command that ends the game shares its board with the results.
    if (!ending || ending === 'inputEnded') this.board.print(sink, state.tally, state);
    if (ending) this.printResults(sink);
  }

  printResults(sink: Sink): void {
    const state = this.replay.stepAt(this.lastStep);
    this.showCleared(state.clearedCount);
    sink.text(`${resultsLine(state.tally)}\nThanks for playing\n`);
    this.board.print(sink, state.tally, state);
  }

  private showCleared(wanted: number): void {
    const { replay, board } = this;
    while (this.clearedCount < wanted) board.set(replay.cleared(this.clearedCount++), BLANK);
    while (this.clearedCount > wanted) {
      const index = replay.cleared(--this.clearedCount);
      board.set(index, replay.map.cells[index]);
    }
  }
}
