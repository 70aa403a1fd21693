import type { Counting } from './counts';
import type { Layout } from './layout';
import type { Pace } from './pace';

export type Complaint = 'hitEdge' | 'unknownCommand' | 'badAngle' | 'foundNothing';

/** How one program writes its games. The handout prescribes no words and no layout, so they are learnt from it. */
export interface Style {
  readonly layouts: readonly Layout[];
  /** False where the board shows the items alone, and a line says where the robot is. */
  readonly drawsRobot: boolean;
  readonly counting: Counting;
  readonly pace: Pace;
  /** The words that it uses when all is well. */
  readonly routine: ReadonlySet<string>;
  /** Those of its banner, its legend and its lines about single pickups, among others. */
  readonly usualWordings: ReadonlySet<string>;
  /** The wordings that it adds for each thing that can go wrong, as often as it prints them. */
  readonly complaints: Readonly<Record<Complaint, readonly string[]>>;
  /** Whether it goes the right way in all eight directions, so that a wrong way after a turn is the turn's fault. */
  readonly walksStraight: boolean;
  /** Whether its boards or counts change with the commands. */
  readonly runsCommands: boolean;
  /** Whether it acts otherwise with a file than without one. */
  readonly opensFile: boolean;
}
