import * as fc from 'fast-check';

/** Quick and seeded by default. GRIDWORLD_CASES and GRIDWORLD_SEED ask for a longer or a different run. */
export function runs(quick: number) {
  return {
    numRuns: Number(process.env.GRIDWORLD_CASES ?? quick),
    seed: Number(process.env.GRIDWORLD_SEED ?? 1),
  };
}

const DIRECTIONS = ['NORTH', 'NORTHEAST', 'EAST', 'SOUTHEAST', 'SOUTH', 'SOUTHWEST', 'WEST', 'NORTHWEST'];
const between = (min: number, max: number) => fc.integer({ min, max });

/** Plain worlds. Entries may collide or fall just off the board. */
export const worlds = (largest = 12) =>
  fc.tuple(between(1, largest), between(2, largest)).chain(([rows, columns]) => {
    const entry = (actor: string, slack = 0) =>
      fc
        .tuple(between(1 - slack, rows + slack), between(1, columns + slack))
        .map((cell) => `${actor} ${cell.join(' ')}`);
    const some = (actor: string, minLength: number, maxLength: number) =>
      fc.array(entry(actor, 1), { minLength, maxLength, size: 'max' });
    return fc
      .tuple(
        entry('RABBIT'),
        entry('HOLE'),
        entry('FOX'),
        some('FOX', 0, Math.min(rows, 24)),
        some('BUSH', 0, (rows * columns) >> 1),
      )
      .map((entries) => [`ROWS ${rows}`, `COLS ${columns}`, ...entries.flat(), ''].join('\n'));
  });

const command = fc.oneof(
  between(-6, 12).map((spaces) => `MOVE ${spaces}`),
  between(-17, 17).map((turns) => `ROTATE ${turns * 45}`),
  fc.constantFrom(
    'PICKUP',
    'pickup',
    'PICKUP',
    'ROTATE 22.5',
    'ROTATE 90.0',
    'ROTATE -100',
    'JUMP 4',
    'Move 1',
  ),
);

/** Plain robot files that load. */
export const robotFiles = (largest = 12) =>
  fc.tuple(between(1, largest), between(1, largest)).chain(([rows, columns]) => {
    const row = fc.string({ unit: fc.constantFrom(...'___GD'), minLength: columns, maxLength: columns });
    return fc
      .tuple(
        fc.array(row, { minLength: rows, maxLength: rows }),
        fc.tuple(between(0, rows - 1), between(0, columns - 1), fc.constantFrom(...DIRECTIONS)),
        fc.array(command, { maxLength: 25, size: 'max' }),
      )
      .map(([map, robot, commands]) =>
        [`MAP ${rows} ${columns}`, ...map, `ROBOT ${robot.join(' ')}`, ...commands, 'QUIT', ''].join('\n'),
      );
  });

/** What people type by mistake, and what word processors make of it. */
export const scraps = fc.constantFrom(
  ...[
    '',
    ' ',
    '\n',
    '\r\n',
    '\r',
    '\t',
    '\u00a0',
    '\u200b',
    '\ufeff',
    ',',
    ', ',
    '#',
    '// note',
    '.',
    ':',
    '-',
    '+',
    '\u2212',
  ],
  ...['(', ')', '[3][4]', '３', '\uFFFD', '\x1a', '-EAST', ';'],
  ...['0', '1', '5', '51', '.5', '1e2', '999999999999999999999', 'x', '_', 'G', 'd', '🐇', 'My title\n'],
  ...[
    'ROWS',
    'ROWSRows',
    'COLS',
    'ROW ',
    'rabbit',
    'RABIT',
    'HOLE 1 1',
    '\nFOX',
    'BUSH 2,2',
    'ROWS 3 COLS 3\n',
  ],
  ...['MAP', 'INTERACTIVE_', 'ROBOT', '\nROBT 0 0 EAST', 'NORTH', 'MOVE', 'ROTATE', 'PICKUP', '\nQUIT\n'],
);

export const slips = fc.record({
  at: between(0, 999),
  removed: fc.constantFrom(0, 0, 1, 2, 9),
  scrap: scraps,
});

/** Files of both kinds after a few slips of the hand. */
export const damagedFiles = fc
  .tuple(fc.oneof(worlds(5), robotFiles(4)), fc.array(slips, { maxLength: 5 }))
  .map(([file, damage]) =>
    damage.reduce((text, { at, removed, scrap }) => {
      const offset = at % (text.length + 1);
      return text.slice(0, offset) + scrap + text.slice(offset + removed);
    }, file),
  );

/** Ways to type a file that leave one reading. The last ones also keep the file from loading. */
const MISSPELLINGS = [
  (text) => text.replace(/^(RABBIT|FOX|ROBOT) (\d+) (\d+)/gm, '$1 ($2, $3)'),
  (text) => text.replace(/^(HOLE|BUSH) (\d+) (\d+)/gm, '$1 $2,$3'),
  (text) => text.replace(/ -(?=\d)/g, ' \u2212'),
  (text) => text.replace(/(NORTH|SOUTH)(EAST|WEST)/, '$1 $2'),
  (text) => text.replace(/^[_GD]+$/gm, (row) => [...row].join(' ')),
  (text) => text.replace(/\n$/, '\x1a'),
  (text) => text.replace(/^(ROWS|MAP) /, '$1: '),
  (text) => text.replace(/^[_GD ]+$/gm, (row) => row.replaceAll('_', '.')),
  (text) => text.replace(/\d/g, (digit) => String.fromCharCode(0xff10 + Number(digit))),
];

export const misspeltFiles = fc
  .tuple(fc.oneof(worlds(5), robotFiles(4)), fc.subarray(MISSPELLINGS, { minLength: 1, maxLength: 4 }))
  .map(([clean, habits]) => ({ clean, misspelt: habits.reduce((text, habit) => habit(text), clean) }));

export const junk = fc.oneof(
  fc.array(scraps, { maxLength: 30, size: 'max' }).map((parts) => parts.join('')),
  fc.array(scraps, { maxLength: 30, size: 'max' }).map((parts) => parts.join(' ')),
  fc.string({ unit: 'binary' }),
);
