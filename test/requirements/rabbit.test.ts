import { describeRequirement } from './check';

const HEADER = 'void rabbit(string input, string output);';
const inRabbit = (code: string) => `void rabbit(string in, string out) { ${code} }`;
/** What follows `|` is the body of rabbit. */
const around = (fixture: string) =>
  fixture.replace(/(?<!\|)\|(?!\|)([^]*)/, (_, body) => `\n${inRabbit(body)}`);

describeRequirement(
  'rabbit',
  'rabbit-declared',
  {
    met: [
      HEADER,
      'void rabbit(std::string, std::string);',
      'extern void rabbit(const std::string& a, string const &b);',
      '#ifndef _RABBIT_H_\r\n#define _RABBIT_H_\r\nvoid\r\nrabbit( string input, string ouput);\r\n#endif',
      '\uFEFF#pragma once\nusing Name = std::string; auto rabbit(Name, Name) -> void;',
      `void rabbit(int); ${HEADER}`,
      { 'include/Rabbit.h': HEADER },
    ],
    broken: [
      'int «rabbit»(string, string);',
      'void «rabbit»(string input);',
      'void «rabbit»(const char* input, const char* output);',
      'void «rabbit»(ifstream& in, ofstream& out);',
      `// ${HEADER}`,
      `#if 0\n${HEADER}\n#endif`,
      { 'rabbit.cpp': `#include "rabbit.h"\n${inRabbit('')}` },
      { 'game.h': HEADER },
    ],
    unsure: [
      'void rabbit(Path, Path);',
      'void rabbit(string input, str',
      { 'rabbit.h': '#include "all.h"', 'all.h': HEADER },
    ],
  },
  (text) => ({ 'rabbit.h': text }),
);

describeRequirement('rabbit', 'rabbit-defined', {
  met: [inRabbit(''), { 'project 3.cc': 'void rabbit(const std::string&, std::string)\n{\n}' }],
  broken: [
    HEADER,
    'bool «rabbit»(string, string) { return true; }',
    { 'rabbit.h': 'inline void «rabbit»(string a, string b) {}', 'a.cpp': '#include "rabbit.h"' },
  ],
  unsure: ['void rabbit(string a, string b) { if (x) {'],
});

describeRequirement(
  'rabbit',
  'board-array',
  {
    met: [
      '| char board[50][50];',
      'const int WIDTH = 50; const int HEIGHT = 50; | char board[HEIGHT][WIDTH] = {};',
      '#define HALF 25\n#define SIZE (HALF * 2)| int a, cells[SIZE][SIZE];',
      'enum { N = 50 }; typedef char Row[N]; typedef Row Board[N]; | Board b;',
      'namespace limits { constexpr size_t N{50u}; } using Board = char[limits::N][limits::N]; | static Board b;',
      'const int N = 50; | std::array<std::array<char, N>, N> world{};',
      'const int N = 10; | const int N = 5 * 10; string grid[N][N];',
      {
        'rabbit.h': '#define N 50\nconst int M = N;',
        'a.cpp': `#include "rabbit.h"\n${inRabbit('char b[N][M];')}`,
      },
    ],
    broken: [
      '| char «board»[100][100];',
      'const int WIDTH = 50, HEIGHT = 40; | char «board»[HEIGHT][WIDTH];',
      '#define N 60\ntypedef char Board[N][N]; | Board «b»;',
      '| int rows = 50, cols = 50; char «board»[rows][cols];',
      '| vector<vector<char>> «grid»(50, vector<char>(50));',
      '| char «board»[2500];',
      '| char «gameBoard»[20][20]; bool seen[50][50];',
      '| int foxes[25][2]; char words[4][20];',
      '| /* char board[50][50]; */',
    ],
    unsure: [
      '| char board[51][51];',
      '| char board[LIMIT][LIMIT];',
      'const int A = B, B = A; | char board[A][A];',
      '| auto board = makeBoard();',
      '#include "sizes.h"\n| Cells cells;',
    ],
  },
  around,
);

describeRequirement(
  'rabbit',
  'fox-array',
  {
    met: [
      '| int foxes[25][2];',
      'const int MOST = 25; | int pack[2][MOST];',
      'using Pack = array<array<int, 2>, 25>; | Pack hunters;',
      '| int foxInfo[LIMIT][3], foxRows[25];',
    ],
    broken: [
      '| char board[50][50]; int «foxRow»[25], «foxCol»[25]; bool foxAlive[25];',
      '| vector<pair<int, int>> «foxes»;',
      '| vector<vector<int>> «foxes»; int steps[8][2];',
      '| char board[50][50]; int fox[2];',
    ],
    unsure: ['| int enemies[25][3];'],
  },
  around,
);

describeRequirement(
  'rabbit',
  'functions',
  {
    met: [
      'bool loadBoard() {} void moveRabbit() {} void move_foxes() {} void printBoard() {} |',
      'void readWorld() {} void moveActor() {} void show() {} |',
    ],
    broken: ['|', 'double distance() {} |', 'void load(); void move(); void show(); |'],
    unsure: [
      'void a() {} void b() {} void c() {} void d() {} |',
      'void load() {} void moveRabbit() {} void show() {} |',
    ],
  },
  around,
);

describeRequirement(
  'rabbit',
  'no-classes',
  {
    met: [
      'enum class Way { Up }; template <class T> void f(T) {} | pair<int, int> p; struct tm now;',
      '// struct A {};\n| out << "class B {};" << R"(\nstruct C {};\n#if 0\n)";',
      '#if 0\nstruct A {};\n#if 1\n#else\n#endif\nstruct B {};\n#endif\n|',
      '#ifdef DEBUG\nstruct A {};\n#endif\n|',
    ],
    broken: [
      'struct «Point» { int x; }; |',
      'class «Board» {}; | struct «Local» {} a;',
      'typedef «struct» { int x; } Point; |',
      '#define RECORD(name) struct name { int x; }\n«RECORD(Fox)»; |',
      '#define ON 1\n#if !ON\n#elif defined(ON) && !defined(OFF)\nstruct «A» {};\n#else\nstruct B {};\n#endif\n|',
    ],
    unsure: ['#ifdef _WIN32\nstruct A {};\n#endif\n|', 'struct A { int x;'],
  },
  around,
);

describeRequirement(
  'rabbit',
  'no-pointers',
  {
    met: [
      'void f(char b[][50], int& n, char (&c)[50][50]); | ifstream file(in.c_str());',
      'const int W = 5, H = 5; const int AREA(W * H); | int a = 1, b = 2; a * b; int c(a * b); vector<int> v(W * H);',
      '| auto it = v.begin(); cout << *it << \'*\' << "int* p" << sizeof(char*); time(&now);',
      '#define N 50\n| N * N;',
      'int main(int argc, char* argv[]) { const char* name = argv[1]; } |',
      'int _tmain(int argc, _TCHAR* argv[]) {} |',
      {
        'rabbit.cpp': inRabbit(''),
        'main.cpp': 'char* name(char** v) { return v[1]; } int main(int, char** v) { name(v); }',
      },
    ],
    broken: [
      '| int «*p» = &x, q;',
      'void f(int«* row», char («*board»)[50], FILE«*»); |',
      'const char«* const NAMES»[] = {"a"}; |',
      'char«* name»() { return 0; } |',
      'typedef int«* Ref»; using Text = char«*»; | vector<int«*»> all;',
      '| auto «p» = &x; auto«* q» = &x;',
      '| char«** b» = «new» char*[rows];',
      '#define REF(type) type*\n| «REF(int) p»;',
    ],
    unsure: ['| auto p = make_unique<int>(1);', '| Unknown * thing;', '| int* p = ;'],
  },
  around,
);

describeRequirement(
  'rabbit',
  'no-globals',
  {
    met: [
      'const int A = 1, B[2] = {1, 2}; constexpr char C = \'c\'; static string const D("d"); extern const int E; |',
      'typedef const int Fixed; Fixed A = 1; using namespace std; enum Way { Up }; int f(int), g(); | static int n;',
      '#define FIXED const\nFIXED int A = 1; const string B = "b"; const string C(B); |',
      'int failures; void check() { failures++; } int main() { check(); } |',
      'void show(string rabbit, int foxes); void use(Unknown); |',
    ],
    broken: [
      'int «rows», «cols» = 0; |',
      'static char «board»[50][50]; |',
      "const int A = 1'000; int «steps»; const char B = '\"'; /* int c; */ |",
      'namespace { vector<int> «seen»; } namespace game { bool «over»{}; } |',
      'const string NAME = "a"; ofstream «logFile»(NAME); |',
      'enum Way { Up } «facing»; |',
      'int «steps»; int main() { steps = 0; } | steps++;',
      'int «steps»; | int a = ;',
      'int «steps»; | int total = rows *\n for (int i = 0; i < 8; i++) { int local; }',
      { 'rabbit.h': 'extern int «steps»;', 'rabbit.cpp': '#include "rabbit.h"' },
    ],
    unsure: ['ostream& screen = cout; |', 'void f() { if (a) } int local; }', 'cosnt int A = 1; |'],
  },
  around,
);

describeRequirement(
  'rabbit',
  'no-exit',
  {
    met: [
      '| bool exit = false; out << "exit(1)"; game.exit(); // exit(0);\n',
      'bool exit(int row) { return row == 0; } | exit(1);',
      '#define DIE exit(1)\n|',
      'void usage() { exit(2); } int main() { usage(); exit(0); } |',
    ],
    broken: [
      '| «exit»(1);',
      'void fail() { «std::exit»(EXIT_FAILURE); } void load() { fail(); } | load();',
      '| if (!in) «::exit» (0); «_Exit»(1);',
      '#define DIE(why) { cerr << #why; exit(1); }\n| «DIE(no file)»',
      {
        'rabbit.cpp': inRabbit('helper();'),
        'main.cpp': 'void helper() { «exit»(1); } int main() { exit(0); }',
      },
    ],
    unsure: ['void unused() { exit(1); } |', '#ifdef _MSC_VER\nvoid stop() { exit(1); }\n#endif\n|'],
  },
  around,
);
