import type { Assignment } from '../../../assignment';

export const CALLING_MISTAKES: Assignment['callingMistakes'] = {
  'no-argument': {
    id: 'crashes-without-argument',
    summary: 'The program uses argv[1] when no file is given. Check argc first.',
  },
  'file-name': {
    id: 'hard-coded-file-name',
    summary: 'A file name is written into the code. Open the name in argv[1].',
  },
};
