const STEPS = `const int ROW_STEP[8] = {-1, -1, 0, 1, 1, 1, 0, -1};
const int COL_STEP[8] = {0, 1, 1, 1, 0, -1, -1, -1};`;
const steps = (rows: string, columns: string) => [
  STEPS,
  `const int ROW_STEP[8] = {${rows}}, COL_STEP[8] = {${columns}};`,
];
const AROUND = '{{-1, 0}, {-1, 1}, {0, 1}, {1, 1}, {1, 0}, {1, -1}, {0, -1}, {-1, -1}}';
const ROOT = 'sqrt(down * down + across * across)';
const GAP = '(r - toR) * (r - toR) + (c - toC) * (c - toC)';
const TAKEN = 'cell != BLANK && cell != wanted';
const OPEN = "bool open = grid[nextR][nextC] == '.'";
const OFF_BOARD = 'row < 0 || row >= rows || col < 0 || col >= cols';
const ON_BOARD = 'row >= 0 && row < rows && col >= 0 && col < cols';
const INSIDE = 'inside(nextR, nextC, height, width)';
const FITS = 'inside(r, c, height, width);';
const FOXES = 'for (int fox = 0; fox < foxCount && !caught; fox++) {';
const PACK = 'for (int f = 0; f < packSize && ending == ""; f++) {';
const RABBIT_MOVES = 'escaped = moveActor(board, rows, cols, bunny, hole, RABBIT);';
const FOXES_MOVE = 'if (!escaped) caught = moveFoxes(board, rows, cols, foxes, foxCount, bunny);';
const ADVANCE = "advance(grid, height, width, rabbitR, rabbitC, holeR, holeC, 'R', 'o');";

/** Each known mistake by its id, as substitutions in each solution. What follows a colon tells two plantings apart. */
export const RABBIT_MISTAKES: Record<string, { plain?: string[]; other?: string[] }> = {
  'ties-counter-clockwise': {
    plain: steps('-1, -1, 0, 1, 1, 1, 0, -1', '0, -1, -1, -1, 0, 1, 1, 1'),
    other: ['c + around[i][1]', 'c - around[i][1]'],
  },
  'ties-last-wins': {
    plain: ['distance < best', 'distance <= best'],
    other: ['toC) < least', 'toC) <= least'],
  },
  'ties-last-wins: foxes alone': {
    plain: ['distance < best', 'symbol == FOX ? distance <= best : distance < best'],
  },
  'ties-row-by-row': {
    plain: steps('-1, -1, -1, 0, 0, 1, 1, 1', '-1, 0, 1, -1, 1, -1, 0, 1'),
    other: [AROUND, '{{-1, -1}, {-1, 0}, {-1, 1}, {0, -1}, {0, 1}, {1, -1}, {1, 0}, {1, 1}}'],
  },
  'ties-float-best': {
    plain: ['double best', 'float best'],
    other: [
      'int gap(',
      'double gap(',
      GAP,
      `sqrt(${GAP})`,
      'int least = gap(r, c, toR, toC), bestR',
      'float least = gap(r, c, toR, toC); int bestR',
    ],
  },
  'distance-truncated': { plain: ['double distance =', 'int distance ='], other: [GAP, `sqrt(${GAP})`] },
  'distance-manhattan': {
    plain: [ROOT, 'abs(down) + abs(across)'],
    other: [GAP, 'abs(r - toR) + abs(c - toC)'],
  },
  'distance-chebyshev': {
    plain: [ROOT, 'max(abs(down), abs(across))'],
    other: [GAP, 'max(abs(r - toR), abs(c - toC))'],
  },
  'four-directions': { plain: ['way++', 'way += 2'], other: ['i < 8; i++', 'i < 8; i += 2'] },
  'fox-enters-hole': {
    plain: [TAKEN, `${TAKEN} && cell != HOLE`],
    other: [OPEN, `${OPEN} || grid[nextR][nextC] == 'o'`],
  },
  'foxes-stack': {
    plain: [TAKEN, `${TAKEN} && cell != symbol`],
    other: [OPEN, `${OPEN} || grid[nextR][nextC] == me`],
  },
  'rabbit-enters-fox': {
    plain: [TAKEN, `${TAKEN} && !(cell == FOX && symbol == RABBIT)`],
    other: [OPEN, `${OPEN} || (grid[nextR][nextC] == 'F' && me == 'R')`],
  },
  'bushes-ignored': {
    plain: [TAKEN, `${TAKEN} && cell != BUSH`],
    other: [OPEN, `${OPEN} || grid[nextR][nextC] == '*'`],
  },
  'no-diagonal-between-bushes': {
    plain: [TAKEN, `(${TAKEN}) || (board[row][actor[1]] == BUSH && board[actor[0]][col] == BUSH)`],
    other: ['if (open &&', "if (open && !(grid[r][nextC] == '*' && grid[nextR][c] == '*') &&"],
  },
  'boxed-in-moves': {
    plain: ['int choice = -1', 'int choice = 0'],
    other: ['least = gap(r, c, toR, toC), bestR = r, bestC = c', 'least = 9999, bestR = 1, bestC = 1'],
  },
  'moves-checked-against-50': {
    plain: [OFF_BOARD, 'row < 0 || row >= SIZE || col < 0 || col >= SIZE'],
    other: [INSIDE, 'inside(nextR, nextC, MAX, MAX)'],
  },
  'placements-checked-against-50': {
    plain: [ON_BOARD, 'row >= 0 && row < SIZE && col >= 0 && col < SIZE'],
    other: [FITS, 'inside(r, c, MAX, MAX);'],
  },
  'rows-and-columns-mixed': {
    plain: [OFF_BOARD, 'row < 0 || row >= cols || col < 0 || col >= rows'],
    other: ['r <= height && c <= width;', 'r <= width && c <= height;'],
  },
  'move-limit-off-by-one': {
    plain: [OFF_BOARD, 'row <= 0 || row >= rows || col <= 0 || col >= cols'],
    other: [INSIDE, 'inside(nextR, nextC, height - 1, width - 1)'],
  },
  'move-limit-off-by-one: too far': { plain: [OFF_BOARD, 'row < 0 || row > rows || col < 0 || col > cols'] },
  'placement-limit-off-by-one': {
    plain: [ON_BOARD, 'row >= 0 && row <= rows && col >= 0 && col <= cols'],
    other: [FITS, 'inside(r, c, height - 1, width - 1);'],
  },
  'placement-limit-off-by-one: zero': { other: [FITS, 'inside(r + 1, c + 1, height + 1, width + 1);'] },
  'size-limit-off-by-one': {
    plain: ['rows > SIZE', 'rows >= SIZE'],
    other: ['height > MAX || width > MAX', 'height > 51 || width > 51'],
  },
  'fox-limit-off-by-one': {
    plain: ['foxCount < NUM_FOXES', 'foxCount < NUM_FOXES - 1'],
    other: ['MAX_FOXES = 100', 'MAX_FOXES = 24'],
  },
  'foxes-in-board-order': {
    plain: [
      FOXES,
      `for (int a = 0; a < foxCount; a++) for (int b = 0; b < a; b++)
         if (foxes[a][0] * SIZE + foxes[a][1] < foxes[b][0] * SIZE + foxes[b][1]) swap(foxes[a], foxes[b]); ${FOXES}`,
    ],
    other: [
      PACK,
      `packSize = 0; for (int r = 1; r <= height; r++) for (int c = 1; c <= width; c++)
         if (grid[r][c] == 'F') pack[0][packSize] = r, pack[1][packSize++] = c; ${PACK}`,
    ],
  },
  'foxes-in-reverse': {
    plain: [FOXES, 'for (int fox = foxCount - 1; fox >= 0 && !caught; fox--) {'],
    other: [PACK, 'for (int f = packSize - 1; f >= 0 && ending == ""; f--) {'],
  },
  'foxes-first': { plain: [RABBIT_MOVES, '', FOXES_MOVE, `${FOXES_MOVE} if (!caught) ${RABBIT_MOVES}`] },
  'foxes-chase-old-cell': {
    plain: [
      RABBIT_MOVES,
      `int old[2] = {bunny[0], bunny[1]}; ${RABBIT_MOVES}`,
      'foxCount, bunny);',
      'foxCount, old);',
    ],
    other: [
      ADVANCE,
      `int oldR = rabbitR, oldC = rabbitC; ${ADVANCE}`,
      "rabbitR, rabbitC, 'F'",
      "oldR, oldC, 'F'",
    ],
  },
  'foxes-move-after-catch': {
    plain: [' && !caught; fox++', '; fox++'],
    other: ['ending == ""; f++', 'ending != "Rabbit got away"; f++'],
  },
  'foxes-move-after-escape': {
    plain: ['if (!escaped) caught', 'caught'],
    other: ['ending == ""; f++', 'ending != "Foxes got the rabbit"; f++'],
  },
  'bad-entry-overwrites': {
    plain: ['"FOX" && isFree', '"FOX" && onBoard', '"BUSH" && isFree', '"BUSH" && onBoard'],
    other: ['(!empty) continue', '(!fits || (!empty && name == "FOX")) continue'],
  },
  'bad-entry-fatal': {
    plain: ['board[row][col] = BUSH;', 'board[row][col] = BUSH; } else { return "Bad entry.";'],
    other: ['(!empty) continue', '(!empty) problem = "Hole was placed off of board during loading."'],
  },
  'last-error-wins': { other: ['while (problem == "" && getline', 'while (getline'] },
  'last-error-wins: missing': { other: ['problem == "" && rabbitR', 'rabbitR'] },
  'goes-on-after-error': {
    plain: [
      "error << '\\n';\n    return;",
      "error << '\\n';\n    if (rows < 1 || cols < 1 || rows > SIZE || cols > SIZE) return;",
    ],
    other: ['<< problem;\n    return;', '<< problem << endl;'],
  },
  'no-final-step': {
    plain: [
      'display(out, board, rows, cols, step);',
      'if (!escaped && !caught) display(out, board, rows, cols, step);',
    ],
    other: ['    show(file', '    if (ending == "") show(file'],
  },
  'steps-from-zero': { plain: ['int step = 1', 'int step = 0'], other: ['int turn = 1', 'int turn = 0'] },
  'ties-start-elsewhere': { plain: steps('0, 1, 1, 1, 0, -1, -1, -1', '1, 1, 0, -1, -1, -1, 0, 1') },
  'direction-missing': { plain: ['way < 8', 'way < 7'] },
  'distance-caret': {
    plain: [ROOT, 'sqrt((down ^ 2) + (across ^ 2))'],
    other: [GAP, '(r - toR) ^ 2 + (c - toC) ^ 2'],
  },
  'best-starts-too-small': { plain: ['best = 1000', 'best = 50'] },
  'foxes-never-move': { plain: [FOXES_MOVE, ''] },
  'some-foxes-never-move': { other: ['int f = 0', 'int f = 1'] },
  'rabbit-position-not-updated': {
    plain: [
      RABBIT_MOVES,
      'int copy[2] = {bunny[0], bunny[1]}; escaped = moveActor(board, rows, cols, copy, hole, RABBIT);',
      'first != step',
      'false',
      'STEP_LIMIT 300',
      'STEP_LIMIT 30',
    ],
  },
  'fox-position-not-updated': {
    plain: [
      'if (moveActor(board, rows, cols, foxes[fox],',
      'int copy[2] = {foxes[fox][0], foxes[fox][1]}; if (moveActor(board, rows, cols, copy,',
    ],
  },
  'old-cell-not-cleared': {
    plain: ['board[actor[0]][actor[1]] = BLANK;', 'if (symbol == RABBIT) board[actor[0]][actor[1]] = BLANK;'],
  },
  'blocked-rule-mixed': {
    plain: [
      'best = 1000',
      'best = symbol == FOX ? distanceOf(actor[0] - goal[0], actor[1] - goal[1]) : 1000',
    ],
  },
  'last-entry-twice': {
    plain: [
      'while (in >> word >> row >> col) {',
      'for (int r, c; !in.eof();) { in >> word >> r >> c; row = r; col = c;',
    ],
  },
  'wrong-last-symbol': { other: ["= '@'", "= 'F'"] },
  'move-limit-off-by-one: never in column 50': {
    plain: [OFF_BOARD, `${OFF_BOARD} || (symbol == FOX && col >= SIZE - 1)`],
  },
  'last-entry-lost': {
    plain: ['while (in >> word >> row >> col) {', 'while (in >> word >> row >> col >> ws && !in.eof()) {'],
  },
};
