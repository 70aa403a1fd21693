#include "../include/RobotGame.hpp"
#include <cmath>
#include <sstream>
#define RED "\033[1;31m"
#define YELLOW "\033[33m"
#define CYAN "\033[96m"
#define DIM "\033[2m"
#define OFF "\033[0m"
using std::cout;

std::string lower(std::string s) {
    for (auto &c : s) c = tolower(c);
    return s;
}
RobotGame::RobotGame(int rows, int columns) : h(rows), w(columns) {
    m_pBoard = new char *[h];
    for (int i = 0; i < h; ++i) m_pBoard[i] = new char[w]();
}
RobotGame::~RobotGame() {
    for (int i = 0; i < h; ++i) delete[] m_pBoard[i];
    delete[] m_pBoard;
}
void RobotGame::loadRow(int row, char *pRowString) {
    for (int i = 0; i < w && pRowString[i]; ++i) m_pBoard[row][i] = toupper(pRowString[i]);
}
int RobotGame::count(char what) const {
    int n = 0;
    for (int i = 0; i < h; ++i)
        for (int j = 0; j < w; ++j) n += m_pBoard[i][j] == what;
    return n;
}
void RobotGame::DisplayGameBoard() {
    cout << "\033[2J\033[H";
    for (int i = 0; i < h; ++i) {
        for (int j = 0; j < w; ++j) {
            if (i == y && j == x) cout << "\033[7m@" OFF " ";
            else if (m_pBoard[i][j] == 'G') cout << YELLOW "G" OFF " ";
            else if (m_pBoard[i][j] == 'D') cout << CYAN "D" OFF " ";
            else cout << DIM "·" OFF " ";
        }
        cout << '\n';
    }
    cout << YELLOW "gold " << gold << " (" << count('G') << " left)" OFF "  " CYAN "diamonds " << gems << " (" << count('D') << " left)" OFF "\n";
    cout << "x=" << x << " y=" << y << " heading " << angle << "°\n" << status << '\n';
    status = ""; // shown under the board so the clear doesn't wipe it
}
int RobotGame::moveRobot(int spaces) {
    int dx = 0, dy = 0;
    if (angle > 0 && angle < 180) dx = 1;
    if (angle > 180) dx = -1;
    if (angle < 90 || angle > 270) dy = -1;
    if (angle > 90 && angle < 270) dy = 1;
    if (spaces < 0) { dx = -dx; dy = -dy; spaces = -spaces; }
    for (int i = 0; i < spaces; ++i) {
        std::string wall;
        if (y + dy < 0) wall = "north";
        else if (y + dy >= h) wall = "south";
        else if (x + dx < 0) wall = "west";
        else if (x + dx >= w) wall = "east";
        if (!wall.empty()) {
            status = RED "error: ran into the " + wall + " wall" OFF;
            return i;
        }
        x += dx;
        y += dy;
    }
    return spaces;
}
void RobotGame::rotateRobot(float degrees) {
    if (std::fmod(degrees, 45) != 0) return;
    angle = (angle + (int)degrees) % 360;
    if (angle < 0) angle += 360;
}
void RobotGame::pickup() {
    switch (m_pBoard[y][x]) {
    case 'G': ++gold; break;
    case 'D': ++gems; break;
    }
    m_pBoard[y][x] = '_';
}
void RobotGame::play() {
    DisplayGameBoard();
    bool won = false;
    while (!won) {
        if (input == &std::cin) cout << "robot> " << std::flush;
        std::string line, cmd;
        if (!std::getline(*input >> std::ws, line)) break;
        std::istringstream words(line);
        float arg = 0;
        words >> cmd >> arg;
        cmd = lower(cmd);
        if (cmd == "quit") break;
        else if (cmd == "move") moveRobot((int)arg);
        else if (cmd == "rotate") rotateRobot(arg);
        else if (cmd == "pickup") { pickup(); won = gold + gems > 0 && count('G') == 0 && count('D') == 0; }
        else status = RED + cmd + ": command not found" OFF;
        DisplayGameBoard();
    }
    cout << "\033[1m" << (won ? "all clear!" : "bye!") << OFF " you got " << gold << " gold + " << gems << " diamonds\n";
}
