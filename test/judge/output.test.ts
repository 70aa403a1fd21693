import assert from 'node:assert/strict';
import { describeReport, testSolution } from '../../server/judge';
import { folderOf, solution } from './support/solutions';
import { compileTogether, testForking } from './support/together';

type Variants = Record<string, string[]>;

const EDGE_ERROR = 'cout << "ERROR: Robot hit the edge of the board after " << spacesOf(moved) << ".\\n";';
const READ_LINE = 'while (!m_over && getline(commands, line)) {';
const PICKUP_ENDS = 'else if (m_goldLeft + m_diamondsLeft == 0) finish();';

const CORRECT: Record<'rabbit' | 'robot', Variants> = {
  rabbit: {
    'no spacing at all': ['setw(3)', '""'],
    'one line, as in the handout': ["'\\n'", "' '", '"\\n   "', '" "'],
    CRLF: ["'\\n'", '"\\r\\n"'],
    'debugging on both streams': [
      'char wanted =',
      'puts("Step: 9 ERROR: Rabbit got away"); fputs("here\\n", stderr); char wanted =',
    ],
    'a silent loop on an endless game': ['if (first != step) {', 'if (first != step) { for (;;) {}'],
  },
  robot: {
    'errors on standard error': ['cout << "ERROR', 'cerr << "ERROR', 'cout << "Unknown', 'cerr << "Unknown'],
    'an error in its own words, in place of the move': [
      'cout << "Command Move "',
      'RobotGame* p = this; int r = m_row, c = m_column; bool fits = moveRobot(spaces) == abs(spaces); m_row = r; m_column = c; if (fits) cout << "Command Move "',
      EDGE_ERROR,
      'cout << "Whoops, no room.\\n";',
    ],
    'the error under the board': [
      EDGE_ERROR,
      'm_hit = true;',
      'bool m_over = false;',
      'bool m_over = false, m_hit = false;',
      'obey(word, words);\n      DisplayGameBoard();',
      'obey(word, words); DisplayGameBoard(); if (m_hit) cout << "Error: wall\\n"; m_hit = false;',
    ],
    'a menu and a prompt before every command': [
      READ_LINE,
      'while (!m_over && cout << "__________\\n1 MOVE (stops at a wall)\\n2 ROTATE\\n3 PICKUP\\n4 QUIT\\nCommand? " && getline(commands, line)) {',
    ],
    'its position after every command': [
      'obey(word, words);',
      'obey(word, words); cout << "Robot is facing " << NAMES[m_facing] << " at position " << m_row << "," << m_column << ".\\n";',
    ],
    'a bad angle that prints as a turn of nothing': [
      '"ERROR: Rotate " << degrees << " is not a multiple of 45 degrees.\\n"',
      '"Command Rotate " << degrees << " from " << NAMES[m_facing] << ". Now facing " << NAMES[m_facing] << ".\\n"',
    ],
    'two boards after the last item': [
      PICKUP_ENDS,
      'else if (m_goldLeft + m_diamondsLeft == 0) { DisplayGameBoard(); cout << "Command is Quit.\\n"; finish(); }',
    ],
    'colour, and a failing exit code': [
      'cout << "Board is:',
      'cout << "\\033[1;32m\\033[2JBoard is:',
      'return 0;',
      'return -1;',
    ],
    'other words and labels': [
      'Gold Left: ',
      'Gold left: ',
      '"Command Move "',
      '"Moving "',
      'Thanks for playing\\n',
      '',
      '" |"',
      '" :"',
    ],
    'the ellipsis of an old code page': ['…', '\\x85'],
    'debugging on standard error': ['moved++;', 'moved++; cerr << "wall check passed\\n";'],
    'a great deal of debugging': [
      'obey(word, words);',
      'auto spill = [] { for (int i = 0; i < 400; i++) cout << "checking cell " << i << endl; }; spill(); obey(word, words); spill();',
    ],
    'a silent loop where QUIT is missing': ['if (m_over) return;', 'while (!m_over) {} return;'],
    'asking for a file for ever': ['cerr << "Usage: robot FILE\\n";', 'for (;;) cout << "File name? ";'],
  },
};

/** The right game in the wrong words, with the start of the line that the report must show. */
const MISWORDED: Record<'rabbit' | 'robot', Variants> = {
  rabbit: {
    'Rabbit got away': ['Rabbit got away', 'Rabbit Got Away!'],
    'Foxes got the rabbit': ['Foxes got the rabbit', 'The bunny was eaten'],
    'ERROR: Hole was missing': ['Hole was missing from input file.', 'Hole was missing from input file'],
    'Step: 1': ['"Step: "', '"Step "'],
    '  2  ': ["HOLE = 'o'", "HOLE = 'O'"],
  },
  // Its handout prescribes no words.
  robot: {},
};

/** Wrong in ways that the judge has no name for. */
const UNKNOWN: Record<'rabbit' | 'robot', Variants> = {
  rabbit: {
    'foxes head for the hole': ['foxCount, bunny);', 'foxCount, hole);'],
    'the second fox never moves': [
      'if (moveActor(board, rows, cols, foxes',
      'if (fox != 1 && moveActor(board, rows, cols, foxes',
    ],
    'last wins, but only far from the goal': [
      'distance < best',
      '(distance > 2 ? distance <= best : distance < best)',
    ],
  },
  robot: {
    'two spaces at most': ['moved < abs(spaces)) {', 'moved < min(abs(spaces), 2)) {'],
    'it prints for ever before it plays': ['game.play(', 'for (;;) cout << "Command?\\n"; game.play('],
    'it gives up at a negative angle': ['int turns =', 'if (degrees < 0) exit(0); int turns ='],
    'all turns are doubled': ['turns = degrees / 45', 'turns = 2 * degrees / 45'],
    'there is no error at the top edge': [EDGE_ERROR, `if (m_row > 0) ${EDGE_ERROR}`],
    'a wrap to the wrong facing': [
      '((m_facing + turns) % 8 + 8) % 8',
      '((m_facing + turns) % 8 + (turns < -m_facing ? 15 : 8)) % 8',
    ],
  },
};

const TWO: Record<'rabbit' | 'robot', Variants> = {
  rabbit: {
    'foxes-move-after-catch ties-last-wins': [
      'distance < best',
      'distance <= best',
      ' && !caught; fox++',
      '; fox++',
    ],
  },
  robot: { 'case-matters negative-move-forward': ['upper(word)', 'word', 'spaces < 0 ? -1 : 1', '1'] },
};

for (const assignment of ['rabbit', 'robot'] as const) {
  describe(`the output of a ${assignment} solution`, () => {
    const groups = [CORRECT, MISWORDED, UNKNOWN, TWO].map((group) => Object.entries(group[assignment]));
    const variants = [[], ...groups.flat().map(([, substitutions]) => substitutions)];
    let commands: string[];
    before(async () => {
      commands = await compileTogether(
        assignment,
        variants.map((each) => solution(`${assignment}/plain`, ...each)),
      );
    });
    const commandFor = (variant: string[]) => commands[variants.indexOf(variant)];
    const test = (variant: string[]) => testForking(assignment, commandFor(variant));
    const testAsCommand = (variant: string[], options = {}) =>
      testSolution({ folder: folderOf(), assignment, command: commandFor(variant), ...options });
    const [correct, misworded, unknown, two] = groups;

    for (const [name, variant] of correct) {
      it(`passes with ${name}`, async () => {
        const report = await test(variant);
        assert.equal(report.verdict, 'passed', describeReport(report));
      });
    }

    for (const [line, variant] of misworded) {
      it(`is a matter of formatting, reported once, with a wrong "${line}"`, async () => {
        const report = await test(variant);
        assert.deepEqual(
          report.failures.map(({ kind }) => kind),
          ['format'],
          describeReport(report),
        );
        assert.ok(report.failures[0].lines?.expected.startsWith(line), describeReport(report));
      });
    }

    for (const [name, variant] of unknown) {
      it(`fails, and no mistake is guessed, where ${name}`, async () => {
        const report = await test(variant);
        assert.equal(report.verdict, 'failed');
        assert.deepEqual(
          report.failures.flatMap(({ mistakes }) => mistakes),
          [],
          describeReport(report),
        );
        assert.match(describeReport(report), /No known mistake fits/);
      });
    }

    for (const [ids, variant] of two) {
      it('shows two mistakes that reproduce it together', async () => {
        const report = await testAsCommand(variant);
        const named = report.failures.map(({ mistakes }) => mistakes.map(({ id }) => id).join());
        assert.equal(named.sort().join(' '), ids, describeReport(report));
      });
    }

    if (assignment === 'robot') {
      it('is blamed at the command where it breaks off', async () => {
        const { failures } = await test(UNKNOWN.robot['it gives up at a negative angle']);
        assert.match(failures[0].message, /the output stops showing the game/);
      });
    }

    it('is compared byte for byte on request', async () => {
      assert.equal((await testAsCommand(variants[0], { exact: true })).verdict, 'passed');
      const spaced =
        CORRECT[assignment][assignment === 'rabbit' ? 'CRLF' : 'the ellipsis of an old code page'];
      const report = await testAsCommand(spaced, { exact: true });
      assert.deepEqual(
        report.failures.map(({ kind }) => kind),
        ['format'],
      );
      assert.match(describeReport(report), assignment === 'rabbit' ? /yours: .*␍␊\n +\^/ : /Loading·board…␊/);
    });
  });
}
