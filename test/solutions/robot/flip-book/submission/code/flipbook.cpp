// Draws a frame for every single step so you can watch the robot walk.
// Turning doesn't change the picture, so there is no frame for that.
#include <bits/stdc++.h>
using namespace std;

const vector<string> kDirs = {"NORTH", "NORTHEAST", "EAST", "SOUTHEAST", "SOUTH", "SOUTHWEST", "WEST", "NORTHWEST"};
const vector<pair<int, int>> kStep = {{-1, 0}, {-1, 1}, {0, 1}, {1, 1}, {1, 0}, {1, -1}, {0, -1}, {-1, -1}};

string shout(string s) {
    for (char& c : s) c = toupper(c);
    return s;
}

class RobotGame {
public:
    RobotGame(int rows, int columns) : rows(rows), cols(columns) {
        m_pBoard = new char*[rows];
        for (int i = 0; i < rows; i++) m_pBoard[i] = new char[columns]{};
    }
    ~RobotGame() {
        for (int i = 0; i < rows; i++) delete[] m_pBoard[i];
        delete[] m_pBoard;
    }
    void loadRow(int row, char* pRowString) {
        for (int j = 0; j < cols; j++) onMap[m_pBoard[row][j] = pRowString[j]]++;
    }
    void begin(istream& file, bool keyboard) {
        string s;
        file >> s >> r >> c >> s;
        dir = (find(kDirs.begin(), kDirs.end(), shout(s)) - kDirs.begin()) % 8;
        in = keyboard ? &cin : &file;
    }
    void DisplayGameBoard() {
        cout << "~~ frame " << ++frame << " ~~ odometer: " << odometer << "\n";
        for (int i = 0; i < rows; i++) {
            for (int j = 0; j < cols; j++) {
                char t = m_pBoard[i][j];
                cout << (j ? " " : "") << (i == r && j == c ? "<R>" : t == 'G' ? "(G)" : t == 'D' ? "(D)" : "...");
            }
            cout << "\n";
        }
        cout << "Inventory: gold x" << amount(held['G']) << ", diamond x" << amount(held['D']) << "\n";
        cout << "On the map: gold x" << amount(onMap['G']) << ", diamond x" << amount(onMap['D']) << "\n";
    }
    int moveRobot(int spaces) {
        auto [dr, dc] = kStep[dir];
        if (spaces < 0) dr = -dr, dc = -dc;
        int n = 0;
        while (n < abs(spaces) && r + dr >= 0 && r + dr < rows && c + dc >= 0 && c + dc < cols) {
            r += dr, c += dc;
            n++, odometer++;
            DisplayGameBoard();
        }
        return n;
    }
    void rotateRobot(float degrees) {
        if (remainder(degrees, 45.0f) != 0) { cout << "(not turning by " << degrees << ")\n"; return; }
        dir = (dir + lround(degrees / 45)) & 7;
        cout << "(now facing " << kDirs[dir] << ")\n";
    }
    void pickup() {
        char t = m_pBoard[r][c];
        if (t == '_') { cout << "(nothing here)\n"; return; }
        held[t]++, onMap[t]--;
        m_pBoard[r][c] = '_';
        finished = onMap['G'] == 0 && onMap['D'] == 0;
        DisplayGameBoard();
    }
    void play() {
        DisplayGameBoard();
        while (!finished) {
            if (in == &cin) cout << "? " << flush;
            string line, op;
            if (!getline(*in >> ws, line)) break;
            stringstream ss(shout(line));
            float x = 0;
            ss >> op >> x;
            if (op == "MOVE") {
                if (moveRobot(x) < abs(x)) cout << "ERROR - ouch, edge at (" << r << ", " << c << ")\n";
            }
            else if (op == "ROTATE") rotateRobot(x);
            else if (op == "PICKUP") pickup();
            else if (op == "QUIT") finished = true;
            else cout << "ERROR - skipping unknown command " << op << "\n";
        }
        cout << "Results\n  Gold picked up: " << word(held['G']) << "\n  Diamonds picked up: " << word(held['D'])
             << "\n  Gold left: " << word(onMap['G']) << "\n  Diamonds left: " << word(onMap['D']) << "\n";
    }

private:
    string amount(int n) { return to_string(n); }
    string word(int n) { return n == 0 ? "none" : to_string(n); }
    char** m_pBoard;
    int rows, cols, r = 0, c = 0, dir = 0, frame = 0, odometer = 0;
    bool finished = false;
    map<char, int> held, onMap;
    istream* in = nullptr;
};

int main(int argc, char** argv) {
    if (argc < 2) { cout << "give me a file please\n"; return 1; }
    ifstream file(argv[1]);
    string mode;
    int n, m;
    if (!(file >> mode >> n >> m)) { cout << "could not load that\n"; return 1; }
    vector<string> grid(n);
    for (auto& s : grid) { file >> s; s = shout(s); }
    RobotGame game(n, grid[0].size());
    for (int i = 0; i < n; i++) game.loadRow(i, grid[i].data());
    game.begin(file, shout(mode) != "MAP");
    game.play();
}
