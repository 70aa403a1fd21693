// One table line for each command, then the board and a receipt. Errors go to stderr.
#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <cmath>
#include <strings.h>
#include <fstream>
#include <string>

const char* LONG_NAME[8] = {"north", "northeast", "east", "southeast", "south", "southwest", "west", "northwest"};
const char* SHORT_NAME[8] = {"N", "NE", "E", "SE", "S", "SW", "W", "NW"};

class RobotGame {
public:
    RobotGame(int rows, int columns) : in(0), nr(rows), nc(columns), r(0), c(0), dir(0), step(0) {
        bag[0] = bag[1] = ground[0] = ground[1] = 0;
        m_pBoard = new char*[rows];
        m_pBoard[0] = new char[rows * columns]();
        for (int i = 1; i < rows; i++) m_pBoard[i] = m_pBoard[0] + i * columns;
    }
    ~RobotGame() {
        delete[] m_pBoard[0];
        delete[] m_pBoard;
    }
    void loadRow(int row, char* pRowString) {
        for (int j = 0; j < nc; j++) {
            char k = m_pBoard[row][j] = toupper(pRowString[j]);
            if (k != '_') ground[k == 'D']++;
        }
    }
    void DisplayGameBoard() {
        printf("\n");
        for (int i = 0; i < nr; i++) {
            printf("    %s", i == 0 ? "[[" : " [");
            for (int j = 0; j < nc; j++) printf("'%c'%s", i == r && j == c ? 'R' : m_pBoard[i][j], j + 1 < nc ? ", " : "");
            printf("%s\n", i + 1 < nr ? "]," : "]]");
        }
        printf("\n");
    }
    int moveRobot(int spaces) {
        static const int T[8][2] = {{-1,0},{-1,1},{0,1},{1,1},{1,0},{1,-1},{0,-1},{-1,-1}};
        const int* t = T[spaces < 0 ? (dir + 4) % 8 : dir];
        int n = 0;
        while (n < abs(spaces) && inside(r + t[0], c + t[1])) { r += t[0]; c += t[1]; n++; }
        return n;
    }
    void rotateRobot(float degrees) {
        if (fmod(degrees, 45) != 0) fprintf(stderr, "step %d: warning: %g is no multiple of 45\n", step, degrees);
        else dir = (dir + (int)(degrees / 45)) & 7;
    }
    void pickup() {
        if (m_pBoard[r][c] == '_') return;
        int kind = m_pBoard[r][c] == 'D';
        bag[kind]++; ground[kind]--;
        m_pBoard[r][c] = '_';
    }
    void play() {
        std::string w, arg;
        *in >> w >> r >> c >> w;
        for (int i = 0; i < 8; i++) if (!strcasecmp(w.c_str(), LONG_NAME[i])) dir = i;
        DisplayGameBoard();
        printf("step  command   row  col  dir  gold held  diamonds held  gold left  diamonds left\n");
        tableLine("(start)");
        bool going = true;
        while (going && *in >> w) {
            std::getline(*in, arg);
            step++;
            if (!strcasecmp(w.c_str(), "move")) {
                int n = atoi(arg.c_str()), did = moveRobot(n);
                if (did < abs(n)) fprintf(stderr, "step %d: error: edge reached, %d of %d spaces done\n", step, did, abs(n));
            }
            else if (!strcasecmp(w.c_str(), "rotate")) rotateRobot(atof(arg.c_str()));
            else if (!strcasecmp(w.c_str(), "pickup")) { pickup(); going = ground[0] + ground[1] > 0; }
            else if (!strcasecmp(w.c_str(), "quit")) going = false;
            else { fprintf(stderr, "step %d: error: no such command '%s'\n", step, w.c_str()); continue; }
            tableLine(w.c_str());
        }
        DisplayGameBoard();
        printf("========= RECEIPT =========\nPICKED UP\n");
        printf("  %3d x Gold\n  %3d x Diamond\n", bag[0], bag[1]);
        printf("LEFT BEHIND\n");
        printf("  %3d x Gold\n  %3d x Diamond\n", ground[0], ground[1]);
        printf("ITEMS IN BAG ........... %d\n===== come again soon =====\n", bag[0] + bag[1]);
    }
    std::ifstream* in;
private:
    bool inside(int i, int j) { return i >= 0 && j >= 0 && i < nr && j < nc; }
    void tableLine(const char* what) {
        printf("%4d  %-8s %4d %4d  %-3s %10d %14d %10d %14d\n", step, what, r, c, SHORT_NAME[dir], bag[0], bag[1], ground[0], ground[1]);
    }
    char** m_pBoard;
    int nr, nc, r, c, dir, step, bag[2], ground[2];
};

int main(int argc, char** argv) {
    if (argc < 2) { fprintf(stderr, "usage: robot FILE\n"); return 2; }
    std::ifstream f(argv[1]);
    if (!f) { perror(argv[1]); return 2; }
    std::string s;
    int n, m;
    f >> s >> n >> m;
    RobotGame game(n, m);
    for (int i = 0; i < n; i++) { f >> s; game.loadRow(i, &s[0]); }
    game.in = &f;
    game.play();
}
