import type { Size } from '../../../../core/board';
import type { RabbitRules } from '../../../../core/rabbit/chase';
import type { Actor } from '../../../../core/rabbit/placement';
import type { Plan } from '../plan';
import type { Prediction } from './prediction';

/** The first and last rows and columns that a program accepts. */
export interface Area {
  readonly top: number;
  readonly left: number;
  readonly bottom: number;
  readonly right: number;
}

/** One change to the game: to a rule of movement, to the input before it, or to the prediction after it. */
export interface Mutation {
  readonly rules?: Partial<RabbitRules>;
  readonly walkable?: (size: Size) => Area;
  readonly placeable?: (size: Size) => Area;
  readonly forgetsPosition?: boolean;
  readonly leavesTrail?: boolean;
  /** Keeps the changes above to one kind of actor. */
  readonly only?: Actor;
  /** The actors whose entries take a cell that is already taken. */
  readonly overwriters?: readonly Actor[];
  readonly movesWhenBoxedIn?: boolean;
  /**
   * How a program knows that an actor has arrived: by the `symbol` in the cell (the default), or by its
   * `position`, or by having no `distance` left. One that can `redraw` the board from its lists loses nothing that was
   * walked over.
   */
  readonly bookkeeping?: 'symbol' | 'position' | 'distance' | 'redraw';
  /** A program that waits by taking its own cell as the first best compares that like any other. */
  readonly startsFromOwnCell?: boolean;
  /** The goal's cell is free by its position, whatever has come to stand on it. */
  readonly isGoalAlwaysFree?: boolean;
  readonly misread?: (plan: Plan) => Plan;
  readonly amend?: (prediction: Prediction, plan: Plan) => Prediction;
}

export const areaOf = ({ rows, columns }: Size): Area => ({ top: 1, left: 1, bottom: rows, right: columns });

export function isInside({ top, left, bottom, right }: Area, row: number, column: number): boolean {
  return row >= top && row <= bottom && column >= left && column <= right;
}

export function mutationsFor(actor: Actor, mutations: readonly Mutation[]): Mutation[] {
  return mutations.filter(({ only }) => only === undefined || only === actor);
}
