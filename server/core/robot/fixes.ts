import type { Fixer } from '../fix';
import type { Settings } from '../settings';
import type { EditDistance } from '../spelling';
import { commandFixes } from './command-fixes';
import { mapFixes } from './map-fixes';
import type { RobotFile } from './parse';
import type { RobotReplay } from './replay';
import { startFixes } from './start-fixes';

export function robotFixer(
  { file, replay }: { readonly file: RobotFile; readonly replay: RobotReplay | undefined },
  settings: Settings,
  distance: EditDistance,
): Fixer {
  return (problem) => [
    ...mapFixes(file, problem),
    ...startFixes(file, problem, settings, distance),
    ...commandFixes(file, replay, problem, distance),
  ];
}
