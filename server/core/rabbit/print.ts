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

  const board = blankBoard(world);
  for (const { row, column } of world.bushes) board[offsetOf(row, column)] = BUSH;
  board[offsetOf(world.hole.row, world.hole.column)] = HOLE;

  const offsetAt = (step: number, actor: number): number => {
    const cell = history.cellOf(step, actor);
    return offsetOf(rowOf(cell), columnOf(cell));
  };
  const covered: number[] = [];

  return {
    firstStep,
    lastStep,
    boardBytes: board.length,
    print(step, sink) {
      for (let actor = actorCount - 1; actor >= 0; actor--) {
        const offset = offsetAt(step, actor);
        covered[actor] = board[offset];
        board[offset] = actor === 0 ? replay.rabbitSymbolAt(step) : FOX;
      }
      sink.text(`Step: ${step}\n`);
      sink.ascii(board);
      if (step === lastStep) sink.text(`${outcomeLine(replay)}\n`);
      for (let actor = 0; actor < actorCount; actor++) board[offsetAt(step, actor)] = covered[actor];
    },
  };
}

/** A batch of worlds mostly has one size, and laying out a board costs more than playing on it. */
let lastBlank: (Size & { readonly bytes: Uint8Array }) | undefined;

function blankBoard({ rows, columns }: Size): Uint8Array {
  if (lastBlank?.rows !== rows || lastBlank.columns !== columns) {
    const pad = (content: string | number): string => String(content).padStart(CELL_WIDTH);
    const cells = pad(String.fromCharCode(BLANK)).repeat(columns);
    let text = pad('');
    for (let column = 1; column <= columns; column++) text += pad(column);
    for (let row = 1; row <= rows; row++) text += `\n${pad(row)}${cells}`;
    lastBlank = { rows, columns, bytes: asciiBytes(`${text}\n`) };
  }
  return lastBlank.bytes.slice();
}
