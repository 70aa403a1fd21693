//
//  RobotGame.cpp
//  RobotGame
//

#include "RobotGame.hpp"
using namespace std;

RobotGame::RobotGame(int rows, int columns) {
    m_rows = rows;
    m_columns = columns;
    m_gold = 0;
    m_diamonds = 0;
    bot.gold = 0;
    bot.diamonds = 0;
    m_source = nullptr;
    m_pBoard = new char*[rows];
    for (int i = 0; i < rows; i++) m_pBoard[i] = new char[columns + 1]();
}

RobotGame::~RobotGame() {
    for (int i = 0; i < m_rows; i++) delete [] m_pBoard[i];
    delete [] m_pBoard;
}

void RobotGame::loadRow(int row, char* pRowString) {
    strncpy(m_pBoard[row], pRowString, m_columns);
    m_gold += count(m_pBoard[row], m_pBoard[row] + m_columns, 'G');
    m_diamonds += count(m_pBoard[row], m_pBoard[row] + m_columns, 'D');
}

void RobotGame::start(ifstream& file, bool interactive) {
    string word, d;
    file >> word >> bot.row >> bot.col >> d;
    for (char& ch : d) ch = tolower(ch);
    bot.rowStep = 0;
    bot.colStep = 0;
    if (d.find("north") != string::npos) bot.rowStep = -1;
    if (d.find("south") != string::npos) bot.rowStep = 1;
    if (d.find("east") != string::npos) bot.colStep = 1;
    if (d.find("west") != string::npos) bot.colStep = -1;
    if (interactive) m_source = &cin;
    else m_source = &file;
}

void RobotGame::DisplayGameBoard() {
    cout << "\nRemaining -> Gold: " << m_gold << " Diamonds: " << m_diamonds << endl;
    cout << "Inventory -> Gold: " << bot.gold << " Diamonds: " << bot.diamonds << endl;
    for (int i = 0; i < m_rows; i++) {
        for (int j = 0; j < m_columns; j++)
            cout << "[" << (i == bot.row && j == bot.col ? '@' : m_pBoard[i][j]) << "]";
        cout << endl;
    }
}

int RobotGame::moveRobot(int spaces) {
    int sign = spaces < 0 ? -1 : 1;
    for (int i = 0; i < spaces * sign; i++) {
        int nextRow = bot.row + bot.rowStep * sign;
        int nextCol = bot.col + bot.colStep * sign;
        if (nextRow < 0 || nextRow > m_rows - 1) return i * sign;
        if (nextCol < 0 || nextCol > m_columns - 1) return i * sign;
        bot.row = nextRow;
        bot.col = nextCol;
    }
    return spaces;
}

void RobotGame::rotateRobot(float degrees) {
    if (fmod(degrees, 45) != 0) {
        cout << "That is not a valid rotation." << endl;
        return;
    }
    degrees = fmod(degrees, 360);
    if (degrees < 0) degrees += 360;
    // turn right one notch at a time
    for (; degrees > 0; degrees -= 45) {
        int r = bot.rowStep + bot.colStep;
        int c = bot.colStep - bot.rowStep;
        bot.rowStep = max(-1, min(1, r));
        bot.colStep = max(-1, min(1, c));
    }
}

void RobotGame::pickup() {
    char item = m_pBoard[bot.row][bot.col];
    m_pBoard[bot.row][bot.col] = '_';
    if (item == 'G') { bot.gold++; m_gold--; }
    else if (item == 'D') { bot.diamonds++; m_diamonds--; }
    else cout << "Nothing to pick up" << endl;
}

void RobotGame::play() {
    bool playing = true;
    while (playing) {
        DisplayGameBoard();
        cout << "Enter a command (move, rotate, pickup, quit): ";
        string command, rest;
        if (!(*m_source >> command)) break;
        getline(*m_source, rest);
        for (char& ch : command) ch = tolower(ch);
        if (command == "move") {
            int amount = atoi(rest.c_str());
            if (moveRobot(amount) != amount) cout << "Error! You can't leave the board." << endl;
        }
        else if (command == "rotate") rotateRobot(atof(rest.c_str()));
        else if (command == "pickup") {
            pickup();
            if (m_gold + m_diamonds == 0) playing = false;
        }
        else if (command == "quit") playing = false;
        else cout << "Error! Invalid input, try again." << endl;
    }
    DisplayGameBoard();
    cout << "You finished with " << bot.gold << " gold and " << bot.diamonds << " diamonds. Goodbye!" << endl;
}
