import { MAX_STEP_LIMIT } from './limits';
import { BLOCKED_ACTOR_CHOICES, type Configuration, ROBOT_POSITION_CHOICES } from './settings';
import { listOf } from './wording';

/** What a setting may hold. A group has only other settings. */
interface Shape {
  readonly wanted: string;
  readonly accepts: (value: unknown) => boolean;
  readonly shapeOf?: (key: string) => Shape | undefined;
  readonly keys?: readonly string[];
}

export const isObject = (value: unknown): value is Record<string, unknown> =>
  typeof value === 'object' && value !== null && !Array.isArray(value);

function group(members: Record<string, Shape>): Shape {
  const shapes = new Map(Object.entries(members));
  return {
    wanted: 'an object',
    accepts: isObject,
    shapeOf: (key) => shapes.get(key),
    keys: [...shapes.keys()],
  };
}

function oneOf(choices: readonly unknown[]): Shape {
  const wanted = choices.map((choice) => JSON.stringify(choice)).join(' or ');
  return { wanted, accepts: (value) => choices.includes(value) };
}

const POINTS: Shape = {
  wanted: 'a number of points, 0 or more',
  accepts: (value) => Number.isFinite(value) && Number(value) >= 0,
};
/** Only the judge knows the rows. */
const POINTS_BY_ROW: Shape = { wanted: 'an object', accepts: isObject, shapeOf: () => POINTS };
const EDITOR_ONLY: Shape = { wanted: 'anything', accepts: () => true };
const READINGS = { blockedActor: oneOf(BLOCKED_ACTOR_CHOICES), robotPosition: oneOf(ROBOT_POSITION_CHOICES) };

const SECTION = group({
  rules: group({ ...READINGS, decided: group({ ...READINGS, diagonals: oneOf(['joined', 'hyphenated']) }) }),
  stepLimit: {
    wanted: `a whole number from 1 to ${MAX_STEP_LIMIT}`,
    accepts: (value) => Number.isInteger(value) && Number(value) >= 1 && Number(value) <= MAX_STEP_LIMIT,
  },
  rubric: group({ rabbit: POINTS_BY_ROW, robot: POINTS_BY_ROW, exitScoresZero: oneOf([true, false]) }),
  detectPlainText: EDITOR_ONLY,
  checkRequirements: EDITOR_ONLY,
  test: EDITOR_ONLY,
});

/** Throws at the first key or value that is wrong: a slip in a course's settings would change marks in silence. */
export function checkConfiguration(section: unknown): asserts section is Configuration {
  check('gridworld', section, SECTION);
}

function check(name: string, value: unknown, { wanted, accepts, shapeOf, keys = [] }: Shape): void {
  if (value === undefined) return;
  if (!accepts(value)) throw new Error(`${name} must be ${wanted}, not ${JSON.stringify(value)}`);
  if (!shapeOf || !isObject(value)) return;
  for (const [key, member] of Object.entries(value)) {
    const shape = shapeOf(key);
    if (!shape) throw new Error(`there is no setting ${name}.${key}: ${name} has ${listOf(keys)}`);
    check(`${name}.${key}`, member, shape);
  }
}
