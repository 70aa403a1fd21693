//
//  main.cpp
//  RobotQuest
//
#include <iostream>
#include <fstream>
#include <sstream>
#include <map>
#include <cmath>
using namespace std;

class RobotGame {
public:
    RobotGame(int rows, int columns) : rows(rows), columns(columns) {
        m_pBoard = new char*[rows];
        for (int i = 0; i < rows; ++i) m_pBoard[i] = new char[columns]{};
    }
    ~RobotGame() {
        for (int i = 0; i < rows; ++i) delete[] m_pBoard[i];
        delete[] m_pBoard;
    }
    void loadRow(int row, char* pRowString) {
        for (int i = 0; i < columns; ++i) out[m_pBoard[row][i] = toupper(pRowString[i])]++;
    }
    void DisplayGameBoard() {
        for (int i = 0; i < rows; ++i) {
            for (int j = 0; j < columns; ++j) cout << (i == y && j == x ? "🤖" : icon[m_pBoard[i][j]]);
            cout << '\n';
        }
        cout << "in bag: 💰×" << bag['G'] << " 💎×" << bag['D'] << "   left: 💰×" << out['G'] << " 💎×" << out['D'] << "   facing " << arrow[dir] << "\n\n";
    }
    int moveRobot(int spaces) {
        const int mx[] = {0, 1, 1, 1, 0, -1, -1, -1}, my[] = {-1, -1, 0, 1, 1, 1, 0, -1};
        int gear = spaces < 0 ? -1 : 1, steps = 0;
        for (; steps < abs(spaces); ++steps) {
            int nx = x + gear * mx[dir], ny = y + gear * my[dir];
            if (nx < 0 || ny < 0 || nx >= columns || ny >= rows) break;
            x = nx; y = ny;
        }
        return steps;
    }
    void rotateRobot(float degrees) {
        if (remainder(degrees, 45) != 0) { cerr << "⚠️ 45° steps only\n"; return; }
        dir = (dir + lround(degrees / 45) % 8 + 8) % 8;
    }
    void pickup() {
        char c = m_pBoard[y][x];
        if (c == '_') return;
        bag[c]++; out[c]--;
        m_pBoard[y][x] = '_';
        cout << "✨ +1 " << icon[c] << '\n';
        won = out['G'] == 0 && out['D'] == 0;
    }
    void play() {
        cout << "🤖 robot  💰 gold  💎 diamond  ⬜ nothing\n\n";
        DisplayGameBoard();
        string line;
        while (!won) {
            if (feed == &cin) cerr << "🎮 ";
            if (!getline(*feed, line)) break;
            for (auto& c : line) c = toupper(c);
            stringstream s(line);
            string word; int n; float a;
            if (!(s >> word)) continue;
            cout << "▶ " << line << '\n';
            if (word == "QUIT") break;
            if (word == "MOVE" && s >> n) { if (moveRobot(n) < abs(n)) cout << "💥 Bonk! That's the wall.\n"; }
            else if (word == "ROTATE" && s >> a) rotateRobot(a);
            else if (word == "PICKUP") pickup();
            else { cerr << "❓ " << word << " isn't a command\n"; continue; }
            DisplayGameBoard();
        }
        cout << (won ? "🏆 Cleared!" : "🏁 Finished") << '\n';
        bar("Gold    ", 'G');
        bar("Diamonds", 'D');
    }
    int x = 0, y = 0, dir = 0;
    istream* feed = &cin;
private:
    void bar(string name, char c) {
        cout << name << " ";
        for (int i = 0; i < bag[c] + out[c]; ++i) cout << (i < bag[c] ? "█" : "░");
        cout << " " << bag[c] << " found, " << out[c] << " missed\n";
    }
    char** m_pBoard;
    int rows, columns;
    bool won = false;
    map<char, int> bag, out;
    map<char, string> icon = {{'_', "⬜"}, {'G', "💰"}, {'D', "💎"}};
    string arrow[8] = {"↑", "↗", "→", "↘", "↓", "↙", "←", "↖"};
};

int main(int argc, const char * argv[]) {
    if (argc < 2) { cerr << "🚫 Pass a map file as the argument\n"; return 1; }
    ifstream file(argv[1]);
    if (!file) { cerr << "🚫 Can't open " << argv[1] << '\n'; return 1; }
    map<string, int> dirs = {{"NORTH", 0}, {"NORTHEAST", 1}, {"EAST", 2}, {"SOUTHEAST", 3}, {"SOUTH", 4}, {"SOUTHWEST", 5}, {"WEST", 6}, {"NORTHWEST", 7}};
    string mode, s;
    int n, m;
    file >> mode >> n >> m;
    RobotGame game(n, m);
    for (int i = 0; i < n; ++i) { file >> s; game.loadRow(i, &s[0]); }
    file >> s >> game.x >> game.y >> s;
    for (auto& c : s) c = toupper(c);
    game.dir = dirs[s];
    if (toupper(mode[0]) == 'M') game.feed = &file;
    game.play();
    return 0;
}
