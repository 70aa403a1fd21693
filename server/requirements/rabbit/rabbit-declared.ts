import { type Check, missing, unsure } from '../check';
import { tokenOf } from '../cpp/declarations';
import { baseName } from '../solution/files';
import { entriesOf, ENTRY, signatureFindings } from './entry';

export const RABBIT_DECLARED: Check = {
  id: 'rabbit-declared',
  title: 'void rabbit(string, string) is declared in rabbit.h',
  advice: `Write "${ENTRY};" in a file named rabbit.h.`,
  clue: /\brabbit\s*\(/,
  find(program) {
    const headers = program.files.filter(({ path }) => baseName(path) === 'rabbit.h');
    if (headers.length === 0) return [missing('There is no rabbit.h.')];

    const entries = entriesOf(program);
    const declared = entries.filter(({ node }) => headers.includes(program.fileOf(node)));
    if (declared.length > 0) return signatureFindings(program, declared);

    const included = entries.find(({ node }) => headers[0].includes.includes(program.fileOf(node).path));
    return included
      ? [
          unsure(
            'rabbit is declared in a file that rabbit.h includes, not in rabbit.h itself.',
            tokenOf(included),
          ),
        ]
      : [missing('rabbit.h does not declare rabbit.')];
  },
};
