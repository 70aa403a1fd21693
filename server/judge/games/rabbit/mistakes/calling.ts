import type { Assignment } from '../../../assignment';

export const CALLING_MISTAKES: Assignment['callingMistakes'] = {
  cout: {
    id: 'writes-to-cout',
    summary: 'Output goes to cout. Write it to the file that the second argument names.',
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
