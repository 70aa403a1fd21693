import type { Prediction, Snapshot } from '../mistakes/predict';

/** How many boards a program shows before its first command, after each kind of command, and after the last item. */
export type Pace = Readonly<Partial<Record<Snapshot['event'] | 'cleared', number>>>;

/** For each board that a program at this pace would show, the index of its snapshot. */
export function pacedSnapshots({ snapshots, ending }: Prediction, pace: Pace): number[] {
  return snapshots.flatMap(({ event }, index) => {
    const isCleared = ending === 'cleared' && index === snapshots.length - 1;
    return Array<number>(pace[isCleared ? 'cleared' : event] ?? pace.badAngle ?? 0).fill(index);
  });
}
