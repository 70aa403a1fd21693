import { type Check, missing, shown, unsure, wrong } from '../check';
import { parametersOf, tokenOf } from '../cpp/declarations';
import { fits, type Signature } from '../cpp/signatures';
import { lacking, methodsNamed } from './game-class';

/** One check for each member, since each has its own points. */
export const MEMBERS: Check[] = [
  member('constructor', '', 'RobotGame', 'int rows', 'int columns'),
  member('destructor', '', '~RobotGame'),
  member('load-row', 'void', 'loadRow', 'int row', 'char* pRowString'),
  member('display-game-board', 'void', 'DisplayGameBoard'),
  member('move-robot', 'int', 'moveRobot', 'int spaces'),
  member('rotate-robot', 'void', 'rotateRobot', 'float degrees'),
  member('play', 'void', 'play'),
  member('pickup', 'void', 'pickup'),
];

function member(id: string, result: string, name: string, ...parameters: string[]): Check {
  const written = `${result} ${name}(${parameters.join(', ')})`.trim();
  const signature: Signature = { result, parameters: parameters.map((one) => one.split(' ')[0]) };
  return {
    id: `member-${id}`,
    title: `RobotGame has ${written}`,
    advice: `The handout asks for ${written}.`,
    clue: new RegExp(String.raw`${name}\s*\(|\bclass\b`, 'i'),
    find(program) {
      const { declared, defined } = methodsNamed(program, name);
      if (declared.length === 0) return [lacking(program, `RobotGame has no ${result ? `${name}()` : id}.`)];

      const spelt = declared.filter((one) => !result || one.name === name);
      if (spelt.length === 0)
        return [...new Set([...declared, ...defined])]
          .map(tokenOf)
          .map((token) => wrong(`${shown(token)} is spelt differently in the handout.`, token));

      const answers = spelt.map((one) => fits(program, one, signature));
      const token = tokenOf(spelt[0]);
      if (answers.includes(true)) return defined.length > 0 ? [] : [missing(`${name}() has no body.`, token)];
      if (answers.includes(undefined)) return [unsure(`Check that this is ${written}.`, token)];
      // A default or a copy constructor is an added member, not a wrong one.
      if (!result && spelt.every((one) => parametersOf(one).every(({ base }) => base?.text === one.name)))
        return [missing(`RobotGame has no constructor that takes the size.`, token)];
      return [...new Set([...spelt, ...defined])].map((one) =>
        wrong(
          `${name} has another signature. Keep anything else that it needs in member variables.`,
          tokenOf(one),
        ),
      );
    },
  };
}
