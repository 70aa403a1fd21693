import { type Check, shown, unsure, wrong } from '../check';
import { isOutsideFunctions, tokenOf } from '../cpp/declarations';
import { hasKeyword } from '../cpp/syntax';
import { typeOf } from '../cpp/types';

const BAN = 'You may not use global variables';

export const NO_GLOBALS: Check = {
  id: 'no-globals',
  title: 'No global variables',
  advice: 'Declare it in a function and pass it as a parameter, or make it const if it never changes.',
  clue: /\w[\s*&>]+\w+\s*[;=[,]/,
  isBan: true,
  find: (program) =>
    program.variables
      .filter(({ node }) => node.type === 'declaration' && isOutsideFunctions(node))
      .flatMap((variable) => {
        const { isConst, layers } = typeOf(program, variable);
        // `const char* MESSAGE` is meant as a constant, and is already reported as a pointer.
        if (isConst || hasKeyword(variable.node, 'const')) return [];
        const token = tokenOf(variable);
        const isArguable =
          layers[0]?.kind === 'reference' ||
          variable.value?.type === 'lambda_expression' ||
          variable.base?.type === 'decltype';
        return isArguable
          ? unsure(`${BAN}. Check whether ${shown(token)} counts as one.`, token)
          : wrong(`${BAN}, and ${shown(token)} is one.`, token);
      }),
};
