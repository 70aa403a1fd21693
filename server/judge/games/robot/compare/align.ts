import type { Prediction, Snapshot } from '../mistakes/predict';
import type { Frame, Reading } from './read';

/** A snapshot, with the part of the output that stands for it. */
export interface Match {
  readonly snapshot: Snapshot;
  /** The last snapshot takes all the boards that are left. */
  readonly frames: readonly Frame[];
  readonly text: string;
  /** The program prints no board for such a snapshot, so its text is shared with the next. */
  readonly isBoardless: boolean;
}

/** The snapshots whose board a program may leave out. Only the first may go without a formatting failure. */
const OFTEN_BOARDLESS: readonly Snapshot['event'][] = [
  'badAngle',
  'map',
  'unknownCommand',
  'foundNothing',
  'rotated',
  'hitEdge',
];

/** Every way to lay the output beside the prediction, likeliest first. */
export function* alignments({ snapshots }: Prediction, reading: Reading): Generator<Match[]> {
  const events = OFTEN_BOARDLESS.filter((event) => snapshots.some((snapshot) => snapshot.event === event));
  for (let subset = 0; subset < 2 ** events.length; subset++) {
    yield align(
      snapshots,
      reading,
      events.filter((_, bit) => subset & (1 << bit)),
    );
  }
}

function align(
  snapshots: readonly Snapshot[],
  { frames, tail }: Reading,
  boardless: readonly string[],
): Match[] {
  let next = 0;
  return snapshots.map((snapshot, index) => {
    if (index === snapshots.length - 1) {
      const rest = frames.slice(next);
      return {
        snapshot,
        frames: rest,
        text: [...rest.map(({ before }) => before), tail].join('\n'),
        isBoardless: false,
      };
    }
    const text = frames[next]?.before ?? tail;
    const isBoardless = boardless.includes(snapshot.event);
    return { snapshot, frames: isBoardless ? [] : frames.slice(next, ++next), text, isBoardless };
  });
}
