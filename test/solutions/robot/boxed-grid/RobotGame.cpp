#include "RobotGame.h"
#include <cctype>
#include <cmath>
#include <cstdlib>
#include <sstream>
using namespace std;

const string NAMES[] = {"NORTH", "NORTHEAST", "EAST", "SOUTHEAST", "SOUTH", "SOUTHWEST", "WEST", "NORTHWEST"};
const int DX[] = {0, 1, 1, 1, 0, -1, -1, -1};
const int DY[] = {-1, -1, 0, 1, 1, 1, 0, -1};

string upper(string s) {
    for (size_t i = 0; i < s.size(); i++) s[i] = toupper(s[i]);
    return s;
}

RobotGame::RobotGame(int rows, int columns)
    : height(rows), width(columns), x(0), y(0), facing(0), gold(0), diamonds(0), input(&cin) {
    m_pBoard = new char*[height];
    for (int r = 0; r < height; r++) {
        m_pBoard[r] = new char[width];
        for (int c = 0; c < width; c++) m_pBoard[r][c] = '_';
    }
}

RobotGame::~RobotGame() {
    for (int r = 0; r < height; r++) delete[] m_pBoard[r];
    delete[] m_pBoard;
}

void RobotGame::loadRow(int row, char* pRowString) {
    for (int c = 0; c < width && pRowString[c] != '\0'; c++) m_pBoard[row][c] = pRowString[c];
}

// X is the column and Y is the row like the assignment says
void RobotGame::setRobot(int startX, int startY, string dir) {
    x = startX;
    y = startY;
    for (int i = 0; i < 8; i++)
        if (upper(dir) == NAMES[i]) facing = i;
}

int RobotGame::count(char item) {
    int total = 0;
    for (int r = 0; r < height; r++)
        for (int c = 0; c < width; c++)
            if (m_pBoard[r][c] == item) total++;
    return total;
}

void RobotGame::line() {
    for (int c = 0; c < width; c++) cout << "+---";
    cout << "+\n";
}

void RobotGame::DisplayGameBoard() {
    line();
    for (int r = 0; r < height; r++) {
        for (int c = 0; c < width; c++) {
            char show = m_pBoard[r][c];
            if (show == '_') show = ' ';
            if (r == y && c == x) show = 'R';
            cout << "| " << show << " ";
        }
        cout << "|\n";
        line();
    }
    cout << "In the bag: " << diamonds << " diamonds, " << gold << " gold\n";
    cout << "Still on the board: " << count('D') << " diamonds, " << count('G') << " gold\n";
    cout << "Robot: x=" << x << " y=" << y << " " << NAMES[facing] << "\n\n";
}

int RobotGame::moveRobot(int spaces) {
    int dir = facing;
    if (spaces < 0) dir = (facing + 4) % 8;
    int done;
    for (done = 0; done < abs(spaces); done++) {
        int nx = x + DX[dir];
        int ny = y + DY[dir];
        if (nx < 0 || nx >= width || ny < 0 || ny >= height) break;
        x = nx;
        y = ny;
    }
    return done;
}

void RobotGame::rotateRobot(float degrees) {
    if (fmod(degrees, 45.0) == 0.0) {
        int turns = degrees / 45.0;
        facing = ((facing + turns) % 8 + 8) % 8;
    } else {
        cout << "Bad angle, ignored\n";
    }
}

void RobotGame::pickup() {
    if (m_pBoard[y][x] == 'G') gold++;
    if (m_pBoard[y][x] == 'D') diamonds++;
    m_pBoard[y][x] = '_';
}

void RobotGame::play() {
    string text;
    DisplayGameBoard();
    while (getline(*input, text)) {
        stringstream ss(text);
        string cmd;
        if (!(ss >> cmd)) continue;
        cmd = upper(cmd);
        cout << ">> " << text << "\n";
        if (cmd == "QUIT") break;
        if (cmd == "MOVE") {
            int n = 0;
            ss >> n;
            int went = moveRobot(n);
            if (went != abs(n)) cout << "ERROR - only able to go " << went << " of " << abs(n) << " spaces\n";
        } else if (cmd == "ROTATE") {
            float d = 0;
            ss >> d;
            rotateRobot(d);
        } else if (cmd == "PICKUP") {
            pickup();
            if (count('G') + count('D') == 0) break;
        } else {
            cout << "ERROR - unrecognized command\n";
        }
        DisplayGameBoard();
    }
    cout << "===== FINAL RESULTS =====\n";
    DisplayGameBoard();
}
