import type { Frame, Reading } from './read';
import type { Scene, Story } from '../mistakes/predict';

/** A scene, with the part of the output that stands for it. */
export interface Match {
  readonly scene: Scene;
  /** The last scene takes all the boards that are left. */
  readonly frames: readonly Frame[];
  readonly text: string;
  /** The program prints no board for such a scene, so its text is shared with the next. */
  readonly isBoardless: boolean;
}

/** The scenes whose board a program may leave out. Only the first may go without a formatting failure. */
const OFTEN_BOARDLESS: readonly Scene['event'][] = [
  'badAngle',
  'map',
  'unknownCommand',
  'foundNothing',
  'rotated',
  'hitEdge',
];

/** Every way to lay the output beside the story, likeliest first. */
export function* alignments({ scenes }: Story, reading: Reading): Generator<Match[]> {
  const events = OFTEN_BOARDLESS.filter((event) => scenes.some((scene) => scene.event === event));
  for (let subset = 0; subset < 2 ** events.length; subset++) {
    yield align(
      scenes,
      reading,
      events.filter((_, bit) => subset & (1 << bit)),
    );
  }
}

function align(scenes: readonly Scene[], { frames, tail }: Reading, boardless: readonly string[]): Match[] {
  let next = 0;
  return scenes.map((scene, index) => {
    if (index === scenes.length - 1) {
      const rest = frames.slice(next);
      return {
        scene,
        frames: rest,
        text: [...rest.map(({ before }) => before), tail].join('\n'),
        isBoardless: false,
      };
    }
    const text = frames[next]?.before ?? tail;
    const isBoardless = boardless.includes(scene.event);
    return { scene, frames: isBoardless ? [] : frames.slice(next, ++next), text, isBoardless };
  });
}
