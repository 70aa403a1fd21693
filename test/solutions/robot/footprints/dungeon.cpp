// Dungeon style: walls round the board, lettered columns, footprints where the robot has been.
#include <iostream>
#include <fstream>
#include <string>
#include <vector>
#include <conio.h>
using namespace std;

class RobotGame
{
    public:
        RobotGame(int rows, int columns);
        ~RobotGame();
        void loadRow(int row, char* pRowString);
        void DisplayGameBoard();
        int moveRobot(int spaces);
        void rotateRobot(float degrees);
        void play();
        void pickup();
        ifstream *script;
        bool live;
    private:
        char **m_pBoard;
        vector< vector<bool> > seen;
        int n, m, r, c, f, gotG, gotD, leftG, leftD;
};

RobotGame::RobotGame(int rows, int columns) : seen(rows, vector<bool>(columns, false)) {
    n = rows; m = columns; script = NULL; live = false;
    r = c = f = gotG = gotD = leftG = leftD = 0;
    m_pBoard = new char*[n];
    for (int i = 0; i < n; i++) m_pBoard[i] = new char[m]();
}
RobotGame::~RobotGame() {
    for (int i = 0; i < n; i++) delete[] m_pBoard[i];
    delete[] m_pBoard;
}
void RobotGame::loadRow(int row, char* pRowString) {
    for (int j = 0; j < m; j++) {
        m_pBoard[row][j] = toupper(pRowString[j]);
        if (m_pBoard[row][j] == 'G') leftG++;
        if (m_pBoard[row][j] == 'D') leftD++;
    }
}
void RobotGame::DisplayGameBoard() {
    cout << "\n  ";
    for (int j = 0; j < m; j++) cout << char('a' + j % 26) << ' ';
    cout << "\n" << string(2 * m + 3, '#') << "\n";
    for (int i = 0; i < n; i++) {
        cout << "# ";
        for (int j = 0; j < m; j++) {
            if (i == r && j == c) cout << "@ ";
            else if (m_pBoard[i][j] == 'G') cout << "$ ";
            else if (m_pBoard[i][j] == 'D') cout << "* ";
            else cout << (seen[i][j] ? ". " : "  ");
        }
        cout << "# " << i << "\n";
    }
    cout << string(2 * m + 3, '#') << "\n";
    cout << "        Gold  Diamonds\n";
    cout << "Taken   " << gotG << "     " << gotD << "\n";
    cout << "Left    " << leftG << "     " << leftD << "\n\n";
}
int RobotGame::moveRobot(int spaces) {
    int down[8] = {-1,-1,0,1,1,1,0,-1}, over[8] = {0,1,1,1,0,-1,-1,-1};
    if (spaces == 0) return 0;
    int s = spaces > 0 ? 1 : -1;
    int nr = r + s * down[f], nc = c + s * over[f];
    if (nr < 0 || nr >= n || nc < 0 || nc >= m) return 0;
    seen[r][c] = true;
    r = nr; c = nc;
    return 1 + moveRobot(spaces - s);
}
void RobotGame::rotateRobot(float degrees) {
    if (fmod(degrees, 45) != 0) { cout << "!! You cannot turn like that.\n"; return; }
    for (; degrees > 0; degrees -= 45) f = (f + 1) % 8;
    for (; degrees < 0; degrees += 45) f = (f + 7) % 8;
}
void RobotGame::pickup() {
    if (m_pBoard[r][c] == 'G') { gotG++; leftG--; }
    if (m_pBoard[r][c] == 'D') { gotD++; leftD--; }
    m_pBoard[r][c] = '_';
}
void RobotGame::play() {
    const char *way[8] = {"north","north-east","east","south-east","south","south-west","west","north-west"};
    string w, rest;
    *script >> w >> r >> c >> w;
    for (int i = 0; i < 8; i++) if (stricmp(w.c_str(), way[i]) == 0) f = i;
    istream &in = live ? cin : *script;
    cout << "Key: @ robot, $ gold, * diamond, . footprint, # wall\n";
    DisplayGameBoard();
    for (int turn = 1; ; turn++) {
        if (live) cout << "+- MOVE n -+- ROTATE deg -+- PICKUP -+- QUIT -+\nTurn " << turn << " ==> ";
        if (!(in >> w)) break;
        getline(in, rest);
        if (stricmp(w.c_str(), "quit") == 0) break;
        else if (stricmp(w.c_str(), "move") == 0) {
            int k = atoi(rest.c_str()), blocked = abs(k) - moveRobot(k);
            if (blocked > 0) cout << "!! ERROR !! A wall blocks the way.\n!! ERROR !! " << blocked << " step(s) not taken.\n";
        }
        else if (stricmp(w.c_str(), "rotate") == 0) rotateRobot(atof(rest.c_str()));
        else if (stricmp(w.c_str(), "pickup") == 0) { pickup(); if (leftG + leftD == 0) break; }
        else cout << "!! ERROR !! " << w << "? Try MOVE, ROTATE, PICKUP or QUIT.\n";
        cout << turn << ". " << w << ": you are at " << char('a' + c % 26) << r << ", facing " << way[f] << "\n";
        if (live || turn % 3 == 0) DisplayGameBoard();   // scripts are long, so every third turn
    }
    cout << "=== END OF THE QUEST ===\n";
    DisplayGameBoard();
}

int main(int argc, char** argv) {
    if (argc < 2) { cout << "Which dungeon? Give a file name.\n"; return 1; }
    ifstream file(argv[1]);
    if (!file) { cout << "No such dungeon file.\n"; return 1; }
    string kind, s;
    int rows, cols;
    file >> kind >> rows >> cols;
    RobotGame game(rows, cols);
    for (int i = 0; i < rows; i++) { file >> s; game.loadRow(i, &s[0]); }
    game.script = &file;
    game.live = stricmp(kind.c_str(), "INTERACTIVE_MAP") == 0;
    game.play();
    getch();
    return 0;
}
