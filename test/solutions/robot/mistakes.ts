const EDGE = 'if (row < 0 || row >= m_rows || column < 0 || column >= m_columns) break;';
const WALL = 'if (x + dx < 0 || x + dx >= width || y + dy < 0 || y + dy >= height) return done;';
const SIGN = 'int sign = spaces < 0 ? -1 : 1, moved = 0;';
const REVERSE = 'if (spaces < 0) dx = -dx, dy = -dy;';
const WRAP = '((m_facing + turns) % 8 + 8) % 8';
const CLEARED = 'm_goldLeft + m_diamondsLeft == 0';
const LEFT = "left('G') + left('D') > 0";

/** Each known mistake by its id, as substitutions in each solution. What follows a colon tells two plantings apart. */
export const ROBOT_MISTAKES: Record<string, { plain?: string[]; other?: string[] }> = {
  'slides-along-wall': {
    plain: [
      EDGE,
      `row = min(max(row, 0), m_rows - 1); column = min(max(column, 0), m_columns - 1);
       if (row == m_row && column == m_column) break;`,
    ],
    other: [
      WALL,
      `${WALL.replace('return done;', '')} { int rest = abs(spaces) - done;
       x = min(max(x + dx * rest, 0), width - 1); y = min(max(y + dy * rest, 0), height - 1); return done; }`,
    ],
  },
  'overshoot-cancels': {
    plain: [
      EDGE,
      EDGE.replace(
        'break;',
        '{ m_row -= sign * moved * ROW_STEP[m_facing]; m_column -= sign * moved * COL_STEP[m_facing]; return 0; }',
      ),
    ],
    other: [WALL, WALL.replace('return done;', '{ x -= dx * done; y -= dy * done; return 0; }')],
  },
  'no-error-backward': {
    plain: ['if (moved < abs(spaces))', 'if (moved < spaces)'],
    other: ['if (done < abs(spaces))', 'if (done < spaces)'],
  },
  'error-on-landing': {
    plain: [
      'if (moved < abs(spaces))',
      'if (moved < abs(spaces) || m_row == 0 || m_column == 0 || m_row == m_rows - 1 || m_column == m_columns - 1)',
    ],
    other: [
      'Ouch! That is as far as it goes.',
      'Ouch! You hit a wall.',
      'if (done < abs(spaces))',
      'RobotGame probe = *this; if (spaces != 0 && probe.moveRobot(spaces < 0 ? -1 : 1) == 0)',
    ],
  },
  'negative-move-forward': { plain: ['spaces < 0 ? -1 : 1', '1'], other: [REVERSE, ''] },
  'negative-move-turns': {
    plain: [SIGN, 'int sign = 1, moved = 0; if (spaces < 0) m_facing = (m_facing + 4) % 8;'],
    other: [REVERSE, 'if (spaces < 0) dx = -dx, dy = -dy, heading = (heading + 180) % 360;'],
  },
  'diagonals-flipped': {
    plain: ['{0, 1, 1, 1, 0, -1, -1, -1}', '{0, -1, 1, -1, 0, 1, -1, 1}'],
    other: [REVERSE, `${REVERSE} if (heading == 135) dy = -dy;`],
  },
  'bounds-assume-square': {
    plain: ['column >= m_columns)', 'column >= m_rows)'],
    other: ['y + dy >= height', 'y + dy >= width'],
  },
  'negative-remainder': {
    plain: [WRAP, '(m_facing + turns) % 8'],
    other: ['while (heading < 0) heading += 360;', 'heading %= 360;'],
  },
  'wraps-only-once': {
    plain: [WRAP, 'm_facing + turns; if (m_facing > 7) m_facing -= 8; if (m_facing < 0) m_facing += 8'],
    other: ['while (heading < 0)', 'if (heading < 0)', 'while (heading >= 360)', 'if (heading >= 360)'],
  },
  'negative-angle-clockwise': {
    plain: ['turns = degrees / 45', 'turns = fabs(degrees) / 45'],
    other: ['(int)degrees', 'abs((int)degrees)'],
  },
  'angle-truncated': {
    plain: ['float degrees;', 'int degrees;'],
    other: ['float degrees = 0', 'int degrees = 0'],
  },
  'angle-rounded': {
    plain: ['rotateRobot(degrees);', 'rotateRobot(round(degrees));'],
    other: ['if (fmod(degrees, 45.0f) != 0) continue;', 'degrees = round(degrees / 45) * 45;'],
  },
  'erases-crossed-items': {
    plain: [EDGE, `${EDGE} m_pBoard[m_row][m_column] = '_';`],
    other: [WALL, `${WALL} grid[y][x] = '_';`],
  },
  'erases-start-item': {
    plain: ['m_column = column;\n    while', "m_column = column; m_pBoard[row][column] = '_';\n    while"],
    other: ['y = row;', "y = row; grid[y][x] = '_';"],
  },
  'item-stays': { plain: ["cell = '_';", ''], other: ["  grid[y][x] = '_';", ''] },
  'pickup-without-command': {
    plain: ['moved++;', 'moved++; take();'],
    other: [
      'int done = moveRobot(spaces);',
      "int done = moveRobot(spaces); if (done > 0 && grid[y][x] != '_') { (grid[y][x] == 'G' ? gold : diamonds)++; grid[y][x] = '_'; }",
    ],
  },
  'wrong-counter': {
    plain: ['m_gold : m_diamonds)', 'm_diamonds : m_gold)'],
    other: ['diamonds++', 'gold++'],
  },
  'no-end-after-last-item': { plain: [CLEARED, 'false'], other: [LEFT, 'true'] },
  'ends-when-one-kind-is-gone': {
    plain: [CLEARED, 'm_goldLeft == 0 || m_diamondsLeft == 0'],
    other: [LEFT, "left('G') > 0 && left('D') > 0"],
  },
  'case-matters': {
    plain: ['upper(word)', 'word'],
    other: ['transform(word.begin(), word.end(), word.begin(), ::toupper);', ''],
  },
  'unknown-argument-runs': {
    plain: [
      'if (!(words >> word)) continue;\n      obey(word, words);\n      DisplayGameBoard();',
      'while (words >> word) { obey(word, words); DisplayGameBoard(); }',
    ],
    other: ['getline(in, rest);', ''],
  },
  'goes-on-after-quit': {
    plain: ['Quit.\\n";\n      finish();', 'Quit.\\n";\n      finish(); m_over = false;'],
    other: ['DisplayGameBoard();\n      return;', ''],
  },
  'start-counted-from-one': {
    plain: ['placeRobot(row, column, word)', 'placeRobot(row - 1, column - 1, word)'],
    other: ['game.place(x, y,', 'game.place(x - 1, y - 1,'],
  },
  'start-number-ignored': {
    plain: ['placeRobot(row, column, word)', 'placeRobot(row, 0, word)'],
    other: ['x = column;', 'x = row;'],
  },
  'edge-off-by-one': {
    plain: ['row < 0 || row >= m_rows', 'row <= 0 || row >= m_rows'],
    other: ['x + dx >= width', 'x + dx > width'],
  },
  'no-edge-error': { other: ['if (done < abs(spaces))', 'if (false)'] },
  'error-on-backward': { plain: ['    return moved;', '    return sign * moved;'] },
  'negative-move-ignored': { plain: ['moved < abs(spaces)', 'moved < spaces'] },
  'one-space-at-most': { plain: ['moved < abs(spaces)) {', 'moved < min(abs(spaces), 1)) {'] },
  'move-zero-moves': { other: ['for (; done < abs(spaces);', 'for (; done < max(abs(spaces), 1);'] },
  'direction-falls-through': { other: [REVERSE, `if (heading == 90) dy = 1; ${REVERSE}`] },
  'turns-reversed': { plain: ['degrees / 45', '-degrees / 45'] },
  'turn-from-north': { other: ['heading += (int)degrees', 'heading = (int)degrees'] },
  'negative-angle-ignored': { plain: ['turns = degrees / 45', 'turns = max(degrees, 0.0f) / 45'] },
  'item-counted-as-both': { other: ["else if (grid[y][x] == 'D')", "if (grid[y][x] != '_')"] },
  'command-falls-through': {
    other: [
      'rotateRobot(degrees);',
      'rotateRobot(degrees); pickup();',
      'if (fmod(degrees, 45.0f) != 0) continue;',
      'if (fmod(degrees, 45.0f) != 0) degrees = 0;',
    ],
  },
  'one-digit-read': { other: ['in >> spaces;', "in >> rest; spaces = rest[0] - '0';"] },
  'no-unknown-error': { other: ['cout << "Unknown command: " << word << endl;', ''] },
  'error-ends-game': { other: ['getline(in, rest);', 'return;'] },
  'first-letter-only': {
    other: [
      'word == "MOVE"',
      "word[0] == 'M'",
      'word == "ROTATE"',
      "word[0] == 'R'",
      'word == "PICKUP"',
      "word[0] == 'P'",
      'word == "QUIT"',
      "word[0] == 'Q'",
    ],
  },
  'blank-counted': { other: ["else if (grid[y][x] == 'D')", 'else if (true)'] },
  'diagonals-missing': { other: [REVERSE, `if (dy) dx = 0; ${REVERSE}`] },
};
