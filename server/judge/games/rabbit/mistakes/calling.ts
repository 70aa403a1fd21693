import type { Assignment } from '../../../assignment';

export const CALLING_MISTAKES: Assignment['callingMistakes'] = {
  cout: {
    id: 'writes-to-cout',
    summary: 'Output goes to cout. Write it to the file that the second argument names.',
  },
  'file-name': {
    id: 'hard-coded-file-name',
    summary: 'A file name is written into the code. Open the two names that rabbit() is given.',
  },
  'stale-output': {
    id: 'appends-to-output',
    summary:
      'The output file is added to. Open it once, as an ofstream without ios::app, so that it starts empty.',
  },
  exit: {
    id: 'calls-exit',
    summary: 'exit() is called, which would end the grading program too. Return from rabbit() instead.',
  },
  state: {
    id: 'keeps-state',
    summary:
      'A global or static variable keeps its value between two calls of rabbit(). Make it local, or reset it.',
  },
};
