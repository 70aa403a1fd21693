import { type Check, missing, unsure } from '../check';
import { tokenOf } from '../cpp/declarations';
import { calleeOf, isWithin, lastName } from '../cpp/syntax';
import { isSpellingOf, methodsNamed } from './game-class';

export const CALLS: Check[] = [
  called('load-row', 'loadRow', 'Call it for every row of the map.'),
  called('play', 'play', 'Call it from main, once the game is constructed and its rows are loaded.'),
];

function called(id: string, name: string, advice: string): Check {
  return {
    id: `calls-${id}`,
    title: `${name} is called`,
    advice,
    clue: new RegExp(String.raw`\b${name}\b`, 'i'),
    find(program) {
      const { declared, defined } = methodsNamed(program, name);
      const isCalled = program
        .nodes('call_expression')
        .some(
          (call) => isSpellingOf(name, calleeOf(call)) && !defined.some(({ node }) => isWithin(call, node)),
        );
      if (isCalled) return [];

      const address = program
        .nodes('pointer_expression')
        .find(({ children }) => children.some((one) => lastName(one).text === name));
      if (address) return [unsure(`Check that ${name} is called through this pointer.`, address)];
      const member = defined.at(0) ?? declared.at(0);
      return [missing(`${name} is never called.`, member && tokenOf(member))];
    },
  };
}
