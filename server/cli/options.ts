import { type Command, InvalidArgumentError, Option } from 'commander';
import { MAX_STEP_LIMIT } from '../core/limits';
import { BLOCKED_ACTOR_CHOICES, DEFAULT_SETTINGS, ROBOT_POSITION_CHOICES } from '../core/settings';

/** The flags that match the editor's settings. `courseSettings` lays them over the course's file. */
export function addRuleOptions(command: Command): Command {
  return command
    .addOption(
      new Option('--blocked-actor <rule>', 'what an actor does when no free neighbour is closer to its goal')
        .choices(BLOCKED_ACTOR_CHOICES)
        .default(DEFAULT_SETTINGS.blockedActor),
    )
    .addOption(
      new Option('--robot-position <order>', 'the order of the two numbers on the ROBOT line')
        .choices(ROBOT_POSITION_CHOICES)
        .default(DEFAULT_SETTINGS.robotPosition),
    )
    .option(
      '--step-limit <steps>',
      'the step at which an undecided game stops',
      parseStepLimit,
      DEFAULT_SETTINGS.stepLimit,
    )
    .option('--settings <file>', "the course's settings (default: the nearest .vscode/settings.json)")
    .option('--no-settings', 'read no settings file');
}

function parseStepLimit(text: string): number {
  const steps = Number(text);
  if (Number.isInteger(steps) && steps >= 1 && steps <= MAX_STEP_LIMIT) return steps;
  throw new InvalidArgumentError(`It must be a whole number from 1 to ${MAX_STEP_LIMIT}.`);
}
