import { DEFAULT_STEP_LIMIT, MAX_STEP_LIMIT } from './limits';

export const BLOCKED_ACTOR_CHOICES = ['moves', 'stays'] as const;
export const ROBOT_POSITION_CHOICES = ['rowColumn', 'columnRow'] as const;

/** The readings of the handouts that differ from course to course, and the step limit. */
export interface Settings {
  readonly blockedActor: (typeof BLOCKED_ACTOR_CHOICES)[number];
  readonly robotPosition: (typeof ROBOT_POSITION_CHOICES)[number];
  readonly stepLimit: number;
}

export const DEFAULT_SETTINGS: Settings = {
  blockedActor: 'moves',
  robotPosition: 'rowColumn',
  stepLimit: DEFAULT_STEP_LIMIT,
};

/** The `gridworld` section of an editor's configuration, which may hold anything that a user typed. */
export interface Configuration {
  readonly rules?: Rules & { readonly decided?: Rules & { readonly diagonals?: unknown } };
  readonly stepLimit?: unknown;
  readonly rubric?: Readonly<Record<string, unknown>>;
}

interface Rules {
  readonly blockedActor?: unknown;
  readonly robotPosition?: unknown;
}

/** A reading that the course has decided goes before the plain setting. */
export function settingsFrom(configuration: Configuration | null | undefined): Settings {
  const { rules, stepLimit } = configuration ?? {};
  const { blockedActor, robotPosition } = { ...rules, ...rules?.decided };
  return {
    blockedActor: blockedActor === 'stays' ? 'stays' : 'moves',
    robotPosition: robotPosition === 'columnRow' ? 'columnRow' : 'rowColumn',
    stepLimit:
      typeof stepLimit === 'number' && stepLimit >= 1
        ? Math.min(Math.floor(stepLimit), MAX_STEP_LIMIT)
        : DEFAULT_STEP_LIMIT,
  };
}
