import type { Keyword } from '../core/scanner';
import type { Settings } from '../core/settings';

interface KeywordRule {
  /** What the keyword takes, in order. */
  readonly parameters: readonly string[];
  /** In Markdown. */
  readonly rule: string;
}

const CELL = ['row', 'column'];
const SIZE = ['rows', 'columns'];

export const KEYWORD_RULES: Record<Keyword, KeywordRule> = {
  ROWS: { parameters: ['rows'], rule: "The board's height, from 1 to 50. It is the first entry of a world." },
  COLS: { parameters: ['columns'], rule: "The board's width, from 1 to 50. It comes right after ROWS." },
  RABBIT: {
    parameters: CELL,
    rule: 'The rabbit, `R`, moves first in each round, to the free neighbour that is closest to the hole. Of equally close ones, it takes the first clockwise from up. Rows and columns count from 1.',
  },
  HOLE: { parameters: CELL, rule: 'The hole, `o`, is where the rabbit gets away. Foxes cannot enter it.' },
  FOX: {
    parameters: CELL,
    rule: "A fox, `F`, moves to the free neighbour that is closest to the rabbit's new cell. Foxes move after the rabbit, in file order. A world has 1 to 25 of them.",
  },
  BUSH: {
    parameters: CELL,
    rule: 'A bush, `*`, blocks its cell. Actors can still slip diagonally between two bushes.',
  },
  MAP: {
    parameters: SIZE,
    rule: 'The size of the map. One line follows for each row, with `_` for a blank cell, `G` for gold and `D` for a diamond.',
  },
  INTERACTIVE_MAP: {
    parameters: SIZE,
    rule: 'A map whose commands the player types. The file ends with its ROBOT line.',
  },
  ROBOT: {
    parameters: [...CELL, 'direction'],
    rule: 'Where the robot starts, counting from 0, and which of the eight directions it faces. A diagonal is spelt `NORTH-EAST` or `NORTHEAST`.',
  },
  MOVE: {
    parameters: ['spaces'],
    rule: 'Moves the way the robot faces, or backward for a negative number. At an edge, the robot stops and reports an error.',
  },
  ROTATE: {
    parameters: ['degrees'],
    rule: 'Turns clockwise, or counter-clockwise for a negative angle. An angle that is not a multiple of 45 is skipped.',
  },
  PICKUP: {
    parameters: [],
    rule: 'Picks up the gold or diamond under the robot. Taking the last item ends the game.',
  },
  QUIT: { parameters: [], rule: 'Ends the game and prints the results.' },
};

export function parametersOf(keyword: Keyword, { robotPosition }: Settings): readonly string[] {
  const { parameters } = KEYWORD_RULES[keyword];
  const [row, column, ...rest] = parameters;
  return keyword === 'ROBOT' && robotPosition === 'columnRow' ? [column, row, ...rest] : parameters;
}

export function usageOf(keyword: Keyword, settings: Settings): string {
  return [keyword, ...parametersOf(keyword, settings)].join(' ');
}
