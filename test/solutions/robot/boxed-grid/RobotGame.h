#ifndef ROBOTGAME_H
#define ROBOTGAME_H
#include <iostream>
#include <string>

class RobotGame {
    char** m_pBoard;
    int height, width;
    int x, y, facing;
    int gold, diamonds;
    std::istream* input;
    int count(char item);
    void line();
public:
    RobotGame(int rows, int columns);
    ~RobotGame();
    void loadRow(int row, char* pRowString);
    void DisplayGameBoard();
    int moveRobot(int spaces);
    void rotateRobot(float degrees);
    void play();
    void pickup();
    void setRobot(int startX, int startY, std::string dir);
    void setInput(std::istream* in) { input = in; }
};
std::string upper(std::string s);
#endif
