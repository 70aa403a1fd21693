import { COMMAND_KEYWORDS } from '../../../../core/scanner';
import type { KnownMistake } from '../../../assignment';
import type { Mutation } from './predict';

const isKnown = (line: string): boolean =>
  COMMAND_KEYWORDS.some((keyword) => keyword === line.split(' ')[0].toUpperCase());
const hasSmallLetters = (line: string): boolean => /[a-z]/.test(line);

const runsInto = (first: RegExp, second: string): Mutation => ({
  misread: (line) => (first.test(line) ? [line, second] : [line]),
});

/** A minus sign that is taken for a digit is -3. */
const firstDigitOf = (keywords: string, minus = '-$2'): Mutation => ({
  misread: (line) => [
    line
      .replace(new RegExp(`^(${keywords}) (\\d).*`, 'i'), '$1 $2')
      .replace(new RegExp(`^(${keywords}) -(\\d).*`, 'i'), `$1 ${minus}`),
  ],
});

export const COMMAND_MISTAKES: KnownMistake<Mutation>[] = [
  {
    id: 'case-matters',
    summary: 'Commands are known only in capitals. Their letter case must not matter.',
    variants: [
      { misread: (line) => (hasSmallLetters(line) ? ['UNKNOWN'] : [line]) },
      { misread: (line) => (hasSmallLetters(line) ? line.split(' ').map(() => 'UNKNOWN') : [line]) },
    ],
  },
  {
    id: 'unknown-argument-runs',
    summary: 'What follows an unknown command is run as a command of its own. Skip the rest of its line.',
    variants: [{ misread: (line) => (isKnown(line) ? [line] : line.split(' ')) }],
  },
  {
    id: 'goes-on-after-quit',
    summary: 'Commands still run after QUIT. It must end the game.',
    variants: [{ ignoresQuit: true }],
  },
  {
    id: 'command-falls-through',
    summary: 'One command also runs the code of the next, as when a case of a switch lacks its break.',
    variants: [runsInto(/^rotate/i, 'PICKUP'), runsInto(/^pickup/i, 'QUIT'), runsInto(/^pickup/i, 'UNKNOWN')],
  },
  {
    id: 'one-digit-read',
    summary: 'Only the first digit of a number is read. Read the whole number, with >> or stoi.',
    variants: ['MOVE', 'MOVE|ROTATE'].flatMap((keywords) => [
      firstDigitOf(keywords),
      firstDigitOf(keywords, '-3'),
    ]),
  },
  {
    id: 'first-letter-only',
    summary:
      'A command is known by its first letter, so other words are taken for it. Compare the whole word.',
    variants: [
      {
        misread: (line) => [
          line.replace(
            /^\w+/,
            (word) => COMMAND_KEYWORDS.find(([first]) => first === word[0].toUpperCase()) ?? word,
          ),
        ],
      },
    ],
  },
  {
    id: 'no-unknown-error',
    summary: 'An unknown command is skipped in silence. Print an error for it.',
    variants: [{ misread: (line) => (isKnown(line) ? [line] : []) }],
  },
  {
    id: 'error-ends-game',
    summary: 'The game ends at an error. Report it, and go on with the next command.',
    variants: [{ endsAt: 'unknownCommand' }, { endsAt: 'hitEdge' }, { endsAt: 'badAngle' }],
  },
];
