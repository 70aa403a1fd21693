import { type Check, missing, shown, unsure, wrong } from '../check';
import { child } from '../cpp/syntax';
import { gameClassOf } from './game-class';

export const ROBOT_CLASS: Check = {
  id: 'robot-class',
  title: 'There is a class RobotGame',
  advice: 'The board and all the game logic belong in a class named RobotGame.',
  clue: /\b(class|struct)\b/,
  find(program) {
    const name = child(gameClassOf(program), 'name');
    if (name?.text === 'RobotGame') return [];
    if (program.named('RobotGame').some(({ node }) => /^(type_def|alias)/.test(node.type)))
      return [unsure('RobotGame is another name for a type. Check that this is allowed.', name)];
    return name
      ? [wrong(`This class is named ${shown(name)}.`, name)]
      : [missing('There is no class RobotGame.')];
  },
};
