import { describeRequirement } from './check';

/** What follows `|` is outside the class. */
function inClass(fixture: string) {
  const [members, rest = ''] = fixture.split(' | ');
  return `class RobotGame { ${members} };\n${rest}`;
}
const withBoard = (fixture: string) => inClass(`char** m_pBoard; public: ${fixture}`);
const ALLOCATE = 'm_pBoard = new char*[r]; for (int i = 0; i < r; i++) m_pBoard[i] = new char[c];';

describeRequirement('robot', 'robot-class', {
  met: ['class RobotGame {};', 'struct RobotGame final {};', 'namespace hw { class RobotGame {}; }'],
  broken: [
    'class «robotGame» {};',
    'class «Game» { void loadRow(); int moveRobot(); };',
    'class RobotGame;',
    '// class RobotGame {};',
  ],
  unsure: ['class RobotGame { void play(', '#include "RobotGame.h"\nint main() {}'],
});

describeRequirement(
  'robot',
  'member-constructor',
  {
    met: [
      'RobotGame(int, int) {}',
      'RobotGame(); explicit RobotGame(const int r, int c = 1); | RobotGame::RobotGame(int r, int c) : a(r) {}',
    ],
    broken: [
      '«RobotGame»(string file) {}',
      '«RobotGame»(int r, int c, istream& in) {}',
      'RobotGame() {}',
      'RobotGame(int, int);',
      '',
    ],
  },
  inClass,
);

describeRequirement(
  'robot',
  'member-destructor',
  {
    met: [
      '~RobotGame() {}',
      'virtual ~RobotGame(void); | RobotGame :: ~RobotGame(void) {}',
      '~RobotGame() = default;',
    ],
    broken: ['RobotGame(int, int) {}'],
  },
  inClass,
);

describeRequirement(
  'robot',
  'member-load-row',
  {
    met: [
      'void loadRow(int, char*) {}',
      'void loadRow(int row, const char text[]) {}',
      'void loadRow(int, Text) {} | typedef char const* Text;',
    ],
    broken: [
      'void «loadRow»(int, string); | void RobotGame::«loadRow»(int, string) {}',
      'bool «loadRow»(int, char*) {}',
      'void «load_row»(int, char*) {}',
    ],
    unsure: ['void loadRow(int, LPSTR) {}'],
  },
  inClass,
);

for (const [id, met, broken] of [
  ['display-game-board', 'void DisplayGameBoard(void) const {}', 'void «displayGameBoard»() {}'],
  ['move-robot', 'inline signed int moveRobot(const int& n) {}', 'void «moveRobot»(int n) {}'],
  ['rotate-robot', 'void rotateRobot(const float) {}', 'void «rotateRobot»(double) {}'],
  ['play', 'void play(istream& in = cin) {}', 'void «play»(istream& in) {}'],
  ['pickup', 'void pickup(char) {} void pickup() {}', 'void «pickUp»() {}'],
]) {
  describeRequirement(
    'robot',
    `member-${id}`,
    {
      met: [met],
      broken: [broken, ` | ${met.replace('const {', '{')}`],
      unsure: [{ 'a.h': 'class RobotGame : Base {};' }],
    },
    inClass,
  );
}

describeRequirement(
  'robot',
  'board-private',
  {
    met: [
      'char** m_pBoard;',
      'public: int a; private: int b, **m_pBoard = nullptr;',
      'vector<string> m_pBoard;',
    ],
    broken: [
      'public: char** «m_pBoard»;',
      'protected: char** «m_pBoard»;',
      'char** «m_pboard»;',
      'char** «board»; int boardRows;',
      'int rows; | char** m_pBoard;',
      { 'a.h': 'struct RobotGame { char** «m_pBoard»; };' },
    ],
  },
  inClass,
);

describeRequirement(
  'robot',
  'board-allocated',
  {
    met: [
      `RobotGame(int r, int c) { ${ALLOCATE} }`,
      'RobotGame(int r, int c) : m_pBoard(new char * [r + 1]()) {}',
      'RobotGame(int r, int c); | RobotGame::RobotGame(int r, int c) { this->m_pBoard = new (nothrow) char*[r]; }',
      `RobotGame(int r, int c) : m_pBoard(nullptr) { make(r, c); } void make(int r, int c) { ${ALLOCATE} }`,
      'RobotGame(int r, int c) { m_pBoard = (char**)malloc(r * sizeof(char*)); }',
      {
        'a.h':
          'class RobotGame { vector<string> m_pBoard; RobotGame(int r, int c) { m_pBoard.resize(r); } };',
      },
    ],
    broken: [
      'RobotGame(int r, int c) {}',
      'RobotGame(int r, int c) { char** «m_pBoard» = new char*[r]; m_pBoard[0] = new char[c]; }',
      'RobotGame(int r, int c) { m_pBoard = NULL; } void loadRow(int r, char*) { «m_pBoard» = new char*[r]; }',
      { 'a.h': 'class RobotGame { char «m_pBoard»[100][100]; };' },
    ],
    unsure: ['RobotGame(int r, int c) { m_pBoard = rows.data(); }'],
  },
  withBoard,
);

describeRequirement(
  'robot',
  'board-freed',
  {
    met: [
      '~RobotGame() { for (int i = 0; i < n; i++) delete [] m_pBoard[i]; delete[] this->m_pBoard; }',
      '~RobotGame() { clear(); } void clear() { free(m_pBoard[0]); free(m_pBoard); }',
      '~RobotGame(); | #define DROP(p) delete[] (p)\nRobotGame::~RobotGame() { DROP(m_pBoard[0]); DROP(m_pBoard); }',
      { 'a.h': 'class RobotGame { vector<string> m_pBoard; };' },
    ],
    broken: [
      '',
      '~RobotGame() { m_pBoard = nullptr; }',
      '~RobotGame() { delete[] m_pBoard; }',
      '~RobotGame() { for (int i = 0; i < n; i++) delete[] m_pBoard[i]; }',
    ],
    unsure: [
      '~RobotGame() { drop(m_pBoard); } void drop(char** rows) { delete[] rows; }',
      '~RobotGame() { for_each(m_pBoard, m_pBoard + n, default_delete<char[]>()); delete[] m_pBoard; }',
    ],
  },
  (members) => withBoard(`RobotGame(int r, int c) { ${ALLOCATE} } ${members}`),
);

describeRequirement(
  'robot',
  'move-result',
  {
    met: [
      'int moved = 0; while (step()) moved++; return moved;',
      'for (int i = 0; i < spaces; i++) if (!step()) return i; return spaces;',
      'if (spaces > room) spaces = room; return spaces;',
      'clamp(spaces); return spaces;',
      'int& left = spaces; left--; return spaces;',
      'if (!step()) return 0; return 1 + moveRobot(spaces - 1);',
    ],
    broken: [
      'row += spaces; return «0»;',
      'const int DONE = 1; if (wall) return «-1»; row += spaces; return («DONE»);',
      'for (int i = 0; i < abs(spaces); i++) step(); return «spaces»;',
      'int moved = 0; row += spaces; return moved;',
      'return 0;',
      'if (spaces == 0) return 0;',
      '',
    ],
    unsure: ['if (wall) return 0; row += spaces; return spaces;', 'moved = ; return 0;'],
  },
  (body) => inClass(`int moveRobot(int); | int RobotGame::moveRobot(int spaces) { ${body} }`),
);

for (const [id, name] of [
  ['calls-load-row', 'loadRow'],
  ['calls-play', 'play'],
]) {
  describeRequirement(
    'robot',
    id,
    {
      met: [`game.${name}();`, `game->${name}(1, text);`, `(*game).${name}();`],
      broken: ['', `/* game.${name}(); */ cout << "${name}()";`, `\n#if 0\ngame.${name}();\n#endif\n`],
      unsure: [`auto call = &RobotGame::${name};`],
    },
    (body) => inClass(`void ${name}() { ${name}(); } | int main() { ${body} }`),
  );
}
