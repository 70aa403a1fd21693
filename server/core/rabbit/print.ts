import type { Size } from '../board';
import { asciiBytes, type Transcript } from '../transcript';
import { columnOf, rowOf } from './chase';
import type { RabbitReplay } from './replay';
import { BLANK, BUSH, FOX, HOLE } from './world';

const CELL_WIDTH = 3;

export function outcomeLine({ outcome, lastStep }: RabbitReplay): string {
  switch (outcome.kind) {
    case 'escape':
      return 'Rabbit got away';
    case 'catch':
      return 'Foxes got the rabbit';
    case 'endless':
      return `Nobody wins: step ${lastStep} repeats step ${outcome.repeats}`;
    case 'undecided':
      return `Nobody has won after ${lastStep} steps`;
  }
}

/** The outcome with its step: "Rabbit got away at step 7". */
export function outcomeSummary(replay: RabbitReplay): string {
  const hasWinner = replay.outcome.kind === 'escape' || replay.outcome.kind === 'catch';
  return hasWinner ? `${outcomeLine(replay)} at step ${replay.lastStep}` : outcomeLine(replay);
}

/** The board is laid out once. Each step then costs a few changed bytes and one copy. */
export function rabbitTranscript(replay: RabbitReplay): Transcript {
  const { world, history, firstStep, lastStep, actorCount } = replay;
  const lineLength = (world.columns + 1) * CELL_WIDTH + 1;
  const offsetOf = (row: number, column: number): number => row * lineLength + (column + 1) * CELL_WIDTH - 1;

  const terrain = blankBoard(world);
  for (const { row, column } of world.bushes) terrain[offsetOf(row, column)] = BUSH;
  terrain[offsetOf(world.hole.row, world.hole.column)] = HOLE;
  const board = terrain.slice();

  const offsetAt = (step: number, actor: number): number => {
    const cell = history.cellOf(step, actor);
    return offsetOf(rowOf(cell), columnOf(cell));
  };

  return {
    firstStep,
    lastStep,
    boardBytes: board.length,
    print(step, sink) {
      for (let fox = 1; fox < actorCount; fox++) board[offsetAt(step, fox)] = FOX;
      board[offsetAt(step, 0)] = replay.rabbitSymbolAt(step);
      sink.text(`Step: ${step}\n`);
      sink.ascii(board);
      if (step === lastStep) sink.text(`${outcomeLine(replay)}\n`);
      for (let actor = 0; actor < actorCount; actor++) {
        const offset = offsetAt(step, actor);
        board[offset] = terrain[offset];
      }
    },
  };
}

function blankBoard({ rows, columns }: Size): Uint8Array {
  const pad = (content: string | number): string => String(content).padStart(CELL_WIDTH);
  const heading = `${pad('')}${Array.from({ length: columns }, (_, index) => pad(index + 1)).join('')}\n`;
  const cells = asciiBytes(`${pad(String.fromCharCode(BLANK)).repeat(columns)}\n`);

  const board = new Uint8Array(heading.length * (rows + 1));
  board.set(asciiBytes(heading));
  for (let row = 1; row <= rows; row++) {
    board.set(asciiBytes(pad(row)), row * heading.length);
    board.set(cells, row * heading.length + CELL_WIDTH);
  }
  return board;
}
