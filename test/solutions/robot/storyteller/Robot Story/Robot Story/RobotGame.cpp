//
//  RobotGame.cpp
//  Robot Story
//
#include "RobotGame.hpp"
#include <sstream>
#include <algorithm>

const string WAYS[] = {"north", "northeast", "east", "southeast", "south", "southwest", "west", "northwest"};

string small(string word) {
    transform(word.begin(), word.end(), word.begin(), ::tolower);
    return word;
}
string say(int n, string one, string many) {
    if (n == 0) return "no " + many;
    return to_string(n) + " " + (n == 1 ? one : many);
}
RobotGame::RobotGame(int rows, int columns) {
    height = rows;
    width = columns;
    myRow = myColumn = compass = 0;
    goldInBag = diamondsInBag = 0;
    goldOnGround = diamondsOnGround = 0;
    m_pBoard = new char*[height];
    for (int i = 0; i < height; i++) m_pBoard[i] = new char[width + 1]();
}
RobotGame::~RobotGame() {
    for (int i = 0; i < height; i++) delete [] m_pBoard[i];
    delete [] m_pBoard;
}
void RobotGame::loadRow(int row, char* pRowString) {
    strncpy(m_pBoard[row], pRowString, width);
    goldOnGround += count(pRowString, pRowString + width, 'G');
    diamondsOnGround += count(pRowString, pRowString + width, 'D');
}
void RobotGame::place(int row, int column, string direction) {
    myRow = row;
    myColumn = column;
    compass = int(find(WAYS, WAYS + 8, small(direction)) - WAYS) % 8;
}
void RobotGame::DisplayGameBoard() {
    for (int i = 0; i < height; i++) {
        cout << "   ";
        for (int j = 0; j < width; j++) cout << "  " << (i == myRow && j == myColumn ? 'R' : m_pBoard[i][j]);
        cout << "\n";
    }
    cout << "The robot is carrying " << say(goldInBag, "piece of gold", "pieces of gold") << " and " << say(diamondsInBag, "diamond", "diamonds") << ".\n";
    cout << "That leaves " << say(goldOnGround, "piece of gold", "pieces of gold") << " and " << say(diamondsOnGround, "diamond", "diamonds") << " on the board.\n\n";
}
int RobotGame::moveRobot(int spaces) {
    int down[] = {-1, -1, 0, 1, 1, 1, 0, -1};
    int across[] = {0, 1, 1, 1, 0, -1, -1, -1};
    int way = spaces < 0 ? (compass + 4) % 8 : compass;
    int steps = abs(spaces);
    if (down[way] < 0) steps = min(steps, myRow);
    if (down[way] > 0) steps = min(steps, height - 1 - myRow);
    if (across[way] < 0) steps = min(steps, myColumn);
    if (across[way] > 0) steps = min(steps, width - 1 - myColumn);
    myRow += steps * down[way];
    myColumn += steps * across[way];
    cout << "It takes " << say(steps, "step", "steps") << " to the " << WAYS[way] << ".\n";
    return steps;
}
void RobotGame::rotateRobot(float degrees) {
    int whole = (int)degrees;
    if (whole != degrees || whole % 45 != 0) {
        cout << "It cannot turn like that, so it stays as it is.\n";
        return;
    }
    compass = (compass + whole / 45 % 8 + 8) % 8;
    cout << "It turns to the " << WAYS[compass] << ".\n";
}
void RobotGame::pickup() {
    char here = m_pBoard[myRow][myColumn];
    m_pBoard[myRow][myColumn] = '_';
    if (here == 'G') { goldInBag++; goldOnGround--; cout << "It digs up some gold.\n"; }
    else if (here == 'D') { diamondsInBag++; diamondsOnGround--; cout << "It digs up a diamond.\n"; }
    else cout << "It digs but finds no gold and no diamonds here.\n";
}
void RobotGame::play() {
    cout << "Once upon a time a robot woke up here, facing " << WAYS[compass] << ":\n";
    DisplayGameBoard();
    for (string line : commands) {
        istringstream reader(line);
        string verb;
        double amount = 0;
        if (!(reader >> verb)) continue;
        reader >> amount;
        verb = small(verb);
        if (verb == "quit") break;
        if (verb == "move") {
            if (moveRobot(amount) < abs((int)amount)) cout << "Error! The edge of the board is in its way.\n";
        } else if (verb == "rotate") {
            rotateRobot(amount);
        } else if (verb == "pickup") {
            pickup();
            if (goldOnGround + diamondsOnGround == 0 && goldInBag + diamondsInBag > 0) break;
        } else {
            cout << "Error! It does not understand \"" << verb << "\".\n";
        }
    }
    cout << "\nAnd this is how the story ends:\n";
    DisplayGameBoard();
}
