import assert from 'node:assert/strict';
import { describeReport } from '../../server/judge';
import { solution } from './support/solutions';
import { compileTogether, testForking } from './support/together';

const EDGE_ERROR = 'cout << "ERROR: Robot hit the edge of the board after " << spacesOf(moved) << ".\\n";';
const AFTER_COMMAND = 'obey(word, words);\n      DisplayGameBoard();';
const RESULTS =
  'cout << "You picked up " << m_gold << " Gold and " << m_diamonds << " Diamonds.\\nThanks for playing\\n";';
const FIRST_BOARD = '&word[0]);\n  game.DisplayGameBoard();';
const WRAP = '((m_facing + turns) % 8 + 8) % 8';

/** `cell` may use the item `c` and whether the robot is `here`. */
const board = ({
  top = '""',
  lead = '""',
  cell = "(here ? 'R' : c)",
  trail = '""',
  under = '""',
  counts = '""',
}) => [
  'void DisplayGameBoard() {',
  `void DisplayGameBoard() { int n = m_columns; cout << ${top};
     for (int r = 0; r < m_rows; r++) { cout << ${lead};
       for (int x = 0; x < n; x++) { char c = m_pBoard[r][x]; bool here = r == m_row && x == m_column; cout << ${cell}; }
       cout << ${trail} << "\\n"; }
     cout << ${under} << ${counts}; }
   void unused() {`,
];
/** Drops the handout's line for each command. */
const SILENT = [
  ...['cout << "Command', 'ostringstream() << "Command', 'cout << ". Now', 'ostringstream() << ". Now'],
  ...['cout << "Robot is', 'ostringstream() << "Robot is', FIRST_BOARD, '&word[0]);'],
];
const results = (text: string) => [RESULTS, `cout << ${text};`];

const STYLES: Record<string, string[]> = {
  'a ruled grid with spaces for blanks': [
    ...board({
      top: `string(4 * n + 1, '-') << "\\n"`,
      lead: '"|"',
      cell: `" " << (here ? 'R' : c == '_' ? ' ' : c) << " |"`,
      trail: `"\\n" << string(4 * n + 1, '-')`,
    }),
    ...results(
      '"Collected:\\n  gold: " << m_gold << "\\n  diamonds: " << m_diamonds << "\\nLeft behind:\\n  gold: " << m_goldLeft << "\\n  diamonds: " << m_diamondsLeft << "\\n"',
    ),
  ],
  'bare rows between lines of underscores': [
    ...board({ top: `string(n, '_') << "\\n"`, under: `string(n, '_') << "\\n"` }),
    ...SILENT,
  ],
  'bare rows back to back, under a long rule': [
    ...board({}),
    ...SILENT,
    'cout << "Loading file',
    `cout << string(12, '_') << "\\nLoading file`,
  ],
  'its own symbols, the robot named by its facing, and a table of counts': [
    ...board({
      lead: '"Row " << r + 1 << ":"',
      cell: `"\\t" << (here ? string(m_facing == 2 || m_facing == 6 ? "" : m_facing > 2 && m_facing < 6 ? "S" : "N") + (m_facing % 4 == 0 ? "" : m_facing < 4 ? "E" : "W") : c == 'G' ? "$" : c == 'D' ? "<>" : ".")`,
      counts:
        '"      got  left\\nGold  " << m_gold << "  " << m_goldLeft << "\\nGems  " << m_diamonds << "  " << m_diamondsLeft << "\\n"',
    }),
    ...results('"Bye\\n"'),
  ],
  'brackets, and counts as fractions after a move counter': [
    ...board({
      cell: `"[" << (here ? '@' : c) << "]"`,
      counts:
        '"Turn " << ++m_turn << " | Gold " << m_gold << "/" << m_gold + m_goldLeft << " | Diamonds " << m_diamonds << "/" << m_diamonds + m_diamondsLeft << " | Gold value " << 50 * m_gold << "\\n"',
    }),
    ...['bool m_over', 'int m_turn = 0; bool m_over'],
    ...results('"Done\\n"'),
  ],
  'the robot in brackets round its item': board({
    lead: 'r << " "',
    cell: `(here ? '(' : ' ') << c << (here ? ')' : ' ')`,
  }),
  'no robot on the board, and its position in words': board({
    cell: 'c << ","',
    counts: '"You are at (" << m_column << ", " << m_row << ")\\n"',
  }).concat(FIRST_BOARD, '&word[0]);'),
  'a board only at the start and the end': [
    AFTER_COMMAND,
    'obey(word, words); if (m_over) DisplayGameBoard();',
    ...SILENT,
  ],
  'a board only at the start': [AFTER_COMMAND, 'obey(word, words);'],
  'a board before each prompt': [
    ...board({}),
    ...[
      'while (!m_over && getline',
      'while (!m_over && (DisplayGameBoard(), &commands != &cin || cout << "Your move: ") && getline',
    ],
    ...[AFTER_COMMAND, 'obey(word, words);', ...SILENT],
  ],
  'a board straight after its prompt': [
    ...board({}),
    ...[
      'while (!m_over && getline',
      'while (!m_over && (&commands != &cin || cout << "Command? ") && getline',
      ...SILENT,
    ],
  ],
  'a board for each space, and none after an error': [
    'moved++;',
    'moved++; DisplayGameBoard();',
    AFTER_COMMAND,
    'obey(word, words); if (upper(word) == "PICKUP") DisplayGameBoard();',
  ],
  'an echo of the file, and words for no items': [
    ...['game.loadRow(row, &word[0]);', 'cout << word << "\\n", game.loadRow(row, &word[0]);'],
    ...board({ lead: '" "', cell: `(here ? 'X' : c) << " "` }),
    ...results(
      '(m_gold + m_diamonds ? "You found " + to_string(m_diamonds) + (m_diamonds == 1 ? " diamond" : " diamonds") + " and " + to_string(m_gold) + " gold" : "You found nothing") << "\\n"',
    ),
    ...[
      "cell = '_';",
      `cout << "Got 1 " << (cell == 'G' ? "gold" : "diamond") << " at " << m_row << "," << m_column << "\\n"; cell = '_';`,
    ],
  ],
  'an error for each side, and a word on landing there': [
    EDGE_ERROR,
    'cout << (spaces < 0 ? "Reversed into something" : m_row == 0 ? "The top stops you" : moved ? "Bonk" : "No room at all") << "\\n"; if (m_column == m_columns - 1) cout << "At the side\\n";',
  ],
  'an error for each blocked step': [
    EDGE_ERROR,
    `for (int left = abs(spaces) - moved; left > 0; left--) cout << "Blocked\\n";`,
  ],
  'NORTH-EAST alone, and the column first': [
    ...[
      '"Northeast"',
      '"North-East"',
      '"Southeast"',
      '"South-East"',
      '"Southwest"',
      '"South-West"',
      '"Northwest"',
      '"North-West"',
    ],
    ...['>> row >> column >> word', '>> column >> row >> word'],
  ],
  'backward -1 space, as the printed handout has it': ['spacesOf(abs(spaces))', 'spacesOf(spaces)'],
};

/** In each of these styles, each of these mistakes is named. */
const TRIED = [
  'a ruled grid with spaces for blanks',
  'its own symbols, the robot named by its facing, and a table of counts',
  'a board only at the start and the end',
  'no robot on the board, and its position in words',
];
const MISTAKES: Record<string, string[]> = {
  'negative-angle-clockwise': ['turns = degrees / 45', 'turns = fabs(degrees) / 45'],
  'no-error-backward': ['if (moved < abs(spaces))', 'if (moved < spaces)'],
  'no-end-after-last-item': ['m_goldLeft + m_diamondsLeft == 0', 'false'],
};

const SWAPPED = [...STYLES[TRIED[0]], 'm_gold : m_diamonds)', 'm_diamonds : m_gold)'];
const SILENT_TURN = [...SILENT, WRAP, '((m_facing - turns) % 8 + 8) % 8'];
const LOUD_TURN = SILENT_TURN.slice(SILENT.length);
const NO_RESULTS = [...board({}), RESULTS, ''];
const NO_BOARD = board({ cell: '""', counts: '"Robot at " << m_row << "," << m_column << "\\n"' });

describe('a robot solution with words and a layout of its own', () => {
  const mistaken = TRIED.flatMap((style) =>
    Object.entries(MISTAKES).map(([id, edits]) => ({ style, id, variant: [...STYLES[style], ...edits] })),
  );
  const variants = [
    ...Object.values(STYLES),
    ...mistaken.map(({ variant }) => variant),
    SWAPPED,
    SILENT_TURN,
    LOUD_TURN,
    NO_RESULTS,
    NO_BOARD,
  ];
  let commands: string[];
  before(async () => {
    commands = await compileTogether(
      'robot',
      variants.map((each) => solution('robot/plain', ...each)),
    );
  });
  const test = (variant: string[]) => testForking('robot', commands[variants.indexOf(variant)]);
  const named = ({ failures }) => failures.flatMap(({ mistakes }) => mistakes.map(({ id }) => id));

  for (const [name, variant] of Object.entries(STYLES)) {
    it(`passes with ${name}`, async () => {
      const report = await test(variant);
      assert.equal(report.verdict, 'passed', describeReport(report));
      assert.deepEqual(
        report.cases.filter(({ note }) => note === 'notAttempted').map(({ name }) => name),
        [],
      );
    });
  }

  it('is told which readings it takes, and that its words need no change', async () => {
    const { notes } = await test(STYLES['NORTH-EAST alone, and the column first']);
    assert.deepEqual(
      notes.map(({ id }) => id),
      ['reading-columnRow', 'reading-hyphenated'],
    );
    const other = await test(STYLES['backward -1 space, as the printed handout has it']);
    assert.match(
      other.notes.find(({ id }) => id === 'other-words').message,
      /backward 1 space.*nothing need be done/,
    );
  });

  for (const { style, id, variant } of mistaken) {
    it(`has ${id} named, with ${style}`, async () => {
      const report = await test(variant);
      assert.deepEqual(named(report), [id], describeReport(report));
    });
  }

  it('is held to the labels of its counts', async () =>
    assert.deepEqual(named(await test(SWAPPED)), ['wrong-counter']));

  it('has a wrong turn blamed on the ROTATE, whether or not it says where it faces', async () => {
    for (const variant of [SILENT_TURN, LOUD_TURN]) {
      const { failures, cases } = await test(variant);
      assert.match(failures[0].message, /^At command 1, ROTATE -?\d+, the robot should face/);
      assert.match(
        cases.find(({ name }) => name === 'rotating/then-moves').message,
        /^At command 1, ROTATE 135,/,
      );
    }
  });

  it('must give its results', async () =>
    assert.match((await test(NO_RESULTS)).failures[0].message, /the results do not give the/));

  it('is shown its output, and not called wrong, where no board is found', async () => {
    const report = await test(NO_BOARD);
    assert.deepEqual(
      report.failures.map(({ kind }) => kind),
      ['unreadable'],
    );
    assert.match(describeReport(report), /No board was found[^]*The output starts:[^]*Robot at/);
    assert.doesNotMatch(describeReport(report), /Wrong result|mistake/);
  });
});
