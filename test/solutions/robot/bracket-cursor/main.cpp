// The robot is a pair of brackets, so you can see what it is standing on.
// In a script the errors are saved up and listed at the end.
#include <iostream>
#include <fstream>
#include <sstream>
#include <vector>
#include <string>
#include <cmath>
using namespace std;

struct Vec { int x, y; };
const Vec STEP[8] = {{0,-1},{1,-1},{1,0},{1,1},{0,1},{-1,1},{-1,0},{-1,-1}};
const string WAY[8] = {"NORTH","NORTH-EAST","EAST","SOUTH-EAST","SOUTH","SOUTH-WEST","WEST","NORTH-WEST"};
string big(string s) { for (char& c : s) c = toupper(c); return s; }

class RobotGame {
    char** m_pBoard;
    int H, W, way = 0, turn = 0, g = 0, d = 0, allG = 0, allD = 0;
    Vec me = {0, 0};
    vector<string> problems;
    void complain(string why) {
        if (in == &cin) cout << "ERROR: " << why << "\n";
        else problems.push_back("command #" + to_string(turn) + ": " + why);
    }
public:
    istream* in = &cin;
    RobotGame(int rows, int columns) {
        H = rows; W = columns;
        m_pBoard = new char*[H];
        for (int y = 0; y < H; y++) m_pBoard[y] = new char[W]();
    }
    ~RobotGame() {
        for (int y = 0; y < H; y++) delete[] m_pBoard[y];
        delete[] m_pBoard;
    }
    void put(int x, int y, string w) {
        me = {x, y};
        for (int i = 0; i < 8; i++) if (WAY[i] == big(w)) way = i;
    }
    void loadRow(int row, char* pRowString) {
        for (int x = 0; x < W; x++) {
            char c = toupper(pRowString[x]);
            m_pBoard[row][x] = c == '_' ? '.' : c;
            if (c == 'G') allG++;
            if (c == 'D') allD++;
        }
    }
    void DisplayGameBoard() {
        cout << "~~ turn " << turn << " ~~ gold " << g << "/" << allG << " (" << allG - g << " to go) ~~ diamonds " << d << "/" << allD << " (" << allD - d << " to go) ~~ " << WAY[way] << "\n";
        for (int y = 0; y < H; y++) {
            for (int x = 0; x < W; x++) {
                bool here = x == me.x && y == me.y;
                cout << (here ? '[' : ' ') << m_pBoard[y][x] << (here ? ']' : ' ');
            }
            cout << "\n";
        }
    }
    int moveRobot(int spaces) {
        int k = spaces < 0 ? -1 : 1, done = 0;
        while (done < abs(spaces)) {
            Vec next = {me.x + k * STEP[way].x, me.y + k * STEP[way].y};
            if (next.x < 0 || next.y < 0 || next.x >= W || next.y >= H) break;
            me = next;
            done++;
        }
        return done;
    }
    void rotateRobot(float degrees) {
        if (fmod(degrees, 45.f) != 0) { complain("that angle is not allowed"); return; }
        way = (way + 8 + (int)fmod(degrees, 360.f) / 45) % 8;
    }
    void pickup() {
        char& c = m_pBoard[me.y][me.x];
        if (c == 'G') g++;
        if (c == 'D') d++;
        c = '.';
    }
    void play() {
        cout << "[ ] marks the robot\n";
        DisplayGameBoard();
        string line, w;
        for (;;) {
            if (in == &cin) cout << "(" << me.x << "," << me.y << ") $ " << flush;
            if (!getline(*in, line)) break;
            istringstream s(big(line));
            if (!(s >> w)) continue;
            turn++;
            int n; float a;
            if (w == "QUIT") break;
            else if (w == "MOVE" && s >> n) { if (moveRobot(n) < abs(n)) complain("bumped into the wall"); }
            else if (w == "ROTATE" && s >> a) rotateRobot(a);
            else if (w == "PICKUP") pickup();
            else complain("don't know how to " + w);
            DisplayGameBoard();
            if (w == "PICKUP" && g == allG && d == allD) break;
        }
        cout << "\nFinal score: " << g << " of " << allG << " gold, " << d << " of " << allD << " diamonds collected\n";
        if (in != &cin) cout << "Errors: " << problems.size() << "\n";
        for (string p : problems) cout << "  * " << p << "\n";
    }
};

int main(int argc, const char * argv[]) {
    ifstream f(argc > 1 ? argv[1] : "");
    if (!f) { cout << "I need the name of a map file.\n"; return 1; }
    string kind, s;
    int h, w, x, y;
    f >> kind >> h >> w;
    RobotGame game(h, w);
    for (int i = 0; i < h; i++) { f >> s; game.loadRow(i, &s[0]); }
    f >> s >> x >> y >> s;
    game.put(x, y, s);
    if (big(kind) == "MAP") game.in = &f;
    game.play();
}
