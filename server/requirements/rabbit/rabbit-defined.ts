import { type Check, missing, wrong } from '../check';
import { isDefinition, parametersOf, tokenOf } from '../cpp/declarations';
import { isHeader } from '../solution/files';
import { entriesOf, ENTRY, signatureFindings } from './entry';

export const RABBIT_DEFINED: Check = {
  id: 'rabbit-defined',
  title: 'rabbit is implemented in a .cpp file',
  advice: `Write the body of ${ENTRY} in a .cpp file, such as rabbit.cpp.`,
  clue: /\brabbit\s*\(/,
  find(program) {
    const entries = entriesOf(program);
    const definitions = entries.filter(isDefinition);
    if (definitions.length === 0) return [missing('rabbit has no body.')];

    const inUnits = definitions.filter(({ node }) => !isHeader(program.fileOf(node).path));
    if (inUnits.length === 0)
      return definitions.map((one) =>
        wrong('You must implement your functions in a .cpp file.', tokenOf(one)),
      );

    // A definition does not repeat its declaration's default values.
    const hasDefaults = entries.some((entry) => parametersOf(entry).at(2)?.value);
    return hasDefaults ? [] : signatureFindings(program, inUnits);
  },
};
