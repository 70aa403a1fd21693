//  RobotGame.cpp
#include "RobotGame.hpp"
#include <sstream>
#include <iomanip>
#include <cmath>
using namespace std;

static const string compass[] = {"north", "northeast", "east", "southeast", "south", "southwest", "west", "northwest"};
string lower(string s) { for (auto& c : s) c = tolower(c); return s; }

RobotGame::RobotGame(int rows, int columns) : numRows(rows), numCols(columns) {
    m_pBoard = new char*[rows];
    for (int r = 0; r < rows; r++) m_pBoard[r] = new char[columns]();
}
RobotGame::~RobotGame() {
    for (int r = 0; r < numRows; r++) delete [] m_pBoard[r];
    delete [] m_pBoard;
}
void RobotGame::loadRow(int row, char* pRowString) {
    for (int c = 0; c < numCols; c++) {
        char ch = m_pBoard[row][c] = toupper(pRowString[c]);
        goldOnBoard += ch == 'G';
        diamondsOnBoard += ch == 'D';
    }
}
void RobotGame::placeRobot(int r, int c, string dir) {
    robotRow = r; robotCol = c;
    for (int i = 0; i < 8; i++) if (compass[i] == lower(dir)) heading = i;
}
void RobotGame::DisplayGameBoard() {
    cout << "Current board:\n    ";
    for (int c = 0; c < numCols; c++) cout << setw(3) << c;
    for (int r = 0; r < numRows; r++) {
        cout << "\n" << setw(2) << r << " |";
        for (int c = 0; c < numCols; c++) cout << setw(3) << (r == robotRow && c == robotCol ? 'R' : m_pBoard[r][c]);
    }
    cout << "\nGold Remaining: " << goldOnBoard << ", Gold Collected: " << myGold << ", Diamonds Remaining: " << diamondsOnBoard << ", Diamonds Collected: " << myDiamonds;
    cout << "\nRobot is at row " << robotRow << ", column " << robotCol << " facing " << compass[heading] << ".\n\n";
}
int RobotGame::moveRobot(int spaces) {
    int down[] = {-1, -1, 0, 1, 1, 1, 0, -1}, across[] = {0, 1, 1, 1, 0, -1, -1, -1};
    int step = spaces < 0 ? -1 : 1, taken = 0;
    while (taken != spaces) {
        int r = robotRow + down[heading] * step, c = robotCol + across[heading] * step;
        if (r < 0 || c < 0 || r == numRows || c == numCols) break;
        robotRow = r; robotCol = c; taken += step;
    }
    return taken;
}
void RobotGame::rotateRobot(float degrees) {
    if (fmodf(degrees, 45) != 0) { cout << "Error: rotation must be in increments of 45.\n"; return; }
    heading = (heading + int(degrees / 45) % 8 + 8) % 8;
    cout << "Rotating " << degrees << " degrees.\n";
}
void RobotGame::pickup() {
    char& spot = m_pBoard[robotRow][robotCol];
    switch (spot) {
        case 'G': myGold++; goldOnBoard--; cout << "Picking up gold.\n"; break;
        case 'D': myDiamonds++; diamondsOnBoard--; cout << "Picking up diamond.\n"; break;
        default: cout << "There is nothing to pick up here.\n";
    }
    spot = '_';
}
void RobotGame::play() {
    DisplayGameBoard();
    while (true) {
        string line, command; int amount = 0; float angle = 0;
        if (source == &cin) cout << "Enter a command: ";
        if (!getline(*source, line)) break;
        istringstream words(line);
        if (!(words >> command)) continue;
        string key = lower(command);
        if (key == "quit") break;
        if (key == "move" && words >> amount) {
            cout << "Moving " << amount << " spaces.\n";
            if (moveRobot(amount) != amount) cout << "Error: out of bounds, robot stopped at the edge.\n";
        } else if (key == "rotate" && words >> angle) rotateRobot(angle);
        else if (key == "pickup") { pickup(); if (goldOnBoard + diamondsOnBoard == 0) break; }
        else { cout << "Unrecognized command \"" << command << "\"\n"; continue; }
        DisplayGameBoard();
    }
    DisplayGameBoard();
    cout << "You collected " << myGold << " gold and " << myDiamonds << " diamonds, and left behind " << goldOnBoard << " gold and " << diamondsOnBoard << " diamonds.\nThank you for playing!\n";
}
