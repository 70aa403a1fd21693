#include "RobotGame.h"
#include <iostream>
#include <sstream>
#include <cmath>

const string KEYS[8] = {"NORTH", "NORTHEAST", "EAST", "SOUTHEAST", "SOUTH", "SOUTHWEST", "WEST", "NORTHWEST"};
const string NAMES[8] = {"North", "NorthEast", "East", "SouthEast", "South", "SouthWest", "West", "NorthWest"};
const int DR[8] = {-1, -1, 0, 1, 1, 1, 0, -1};
const int DC[8] = {0, 1, 1, 1, 0, -1, -1, -1};

string caps(string s) {
    for (unsigned i = 0; i < s.length(); i++) s[i] = toupper(s[i]);
    return s;
}
RobotGame::RobotGame(int rows, int columns) {
    m_rows = rows; m_cols = columns;
    m_r = m_c = -1;
    m_dir = goldLeft = goldGot = diaLeft = diaGot = 0;
    done = false; m_file = NULL;
    m_pBoard = new char*[rows];
    for (int i = 0; i < rows; i++) {
        m_pBoard[i] = new char[columns];
        for (int j = 0; j < columns; j++) m_pBoard[i][j] = '_';
    }
}
RobotGame::~RobotGame() {
    for (int i = 0; i < m_rows; i++) delete[] m_pBoard[i];
    delete[] m_pBoard;
}
void RobotGame::loadRow(int row, char* pRowString) {
    for (int j = 0; j < m_cols && pRowString[j]; j++) {
        m_pBoard[row][j] = toupper(pRowString[j]);
        if (m_pBoard[row][j] == 'G') goldLeft++;
        if (m_pBoard[row][j] == 'D') diaLeft++;
    }
}
void RobotGame::setup(int r, int c, string d, ifstream* f) {
    m_r = r; m_c = c; m_file = f;
    for (int i = 0; i < 8; i++) if (KEYS[i] == caps(d)) m_dir = i;
    cout << "Robot is facing " << NAMES[m_dir] << " at postion " << r << ", " << c << endl;
}
void RobotGame::DisplayGameBoard() {
    cout << "The board is:" << endl << "    ";
    for (int j = 0; j < m_cols; j++) cout << j << " ";
    cout << endl;
    for (int i = 0; i < m_rows; i++) {
        cout << i << " | ";
        for (int j = 0; j < m_cols; j++) cout << (i == m_r && j == m_c ? 'R' : m_pBoard[i][j]) << " ";
        cout << endl;
    }
    cout << "Gold left: " << goldLeft << ", Gold picked up: " << goldGot << ", Diamond left: " << diaLeft << ", Diamond picked up: " << diaGot << endl << endl;
}
int RobotGame::moveRobot(int spaces) {
    int d = spaces < 0 ? (m_dir + 4) % 8 : m_dir;
    int moved = 0;
    while (moved < abs(spaces)) {
        int r = m_r + DR[d], c = m_c + DC[d];
        if (r < 0 || r >= m_rows || c < 0 || c >= m_cols) break;
        m_r = r; m_c = c; moved++;
    }
    return moved;
}
void RobotGame::rotateRobot(float degrees) {
    if (fmod(degrees, 45.0) != 0) { cout << "Invalid rotation, skipping." << endl; return; }
    cout << "Command Rotate " << degrees << " from " << NAMES[m_dir];
    m_dir = ((m_dir + (int)(degrees / 45)) % 8 + 8) % 8;
    cout << ". Now facing " << NAMES[m_dir] << endl;
}
void RobotGame::pickup() {
    cout << "Command Pickup at " << m_r << ", " << m_c << endl;
    if (m_pBoard[m_r][m_c] == 'G') { goldGot++; goldLeft--; }
    else if (m_pBoard[m_r][m_c] == 'D') { diaGot++; diaLeft--; }
    else { cout << "Nothing to pick up." << endl; return; }
    m_pBoard[m_r][m_c] = '_';
    if (goldLeft == 0 && diaLeft == 0) done = true;
}
void RobotGame::play() {
    string line;
    DisplayGameBoard();
    while (!done && getline(*m_file, line)) {
        stringstream ss(line);
        string cmd; int n; float deg;
        if (!(ss >> cmd)) continue;
        cmd = caps(cmd);
        if (cmd == "MOVE" && ss >> n) {
            cout << "Command Move " << (n < 0 ? "backwards " : "forwards ") << abs(n) << " space(s) to the " << NAMES[m_dir] << endl;
            if (moveRobot(n) < abs(n)) cout << "ERROR: the robot hit a wall!" << endl;
        }
        else if (cmd == "ROTATE" && ss >> deg) rotateRobot(deg);
        else if (cmd == "PICKUP") pickup();
        else if (cmd == "QUIT") { cout << "Command is Quit" << endl; done = true; }
        else cout << "Unkown command: " << cmd << endl;
        DisplayGameBoard();
    }
    cout << "You picked up " << goldGot << " gold and " << diaGot << " diamond(s)." << endl << "Thanks for playing!" << endl;
}
