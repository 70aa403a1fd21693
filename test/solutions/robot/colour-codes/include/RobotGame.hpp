#ifndef ROBOTGAME_HPP
#define ROBOTGAME_HPP
#include <iostream>
#include <string>
class RobotGame {
    char **m_pBoard;
    int h, w;
    int gold = 0, gems = 0;
    std::string status;
    int count(char what) const;
public:
    int x = 0, y = 0, angle = 0;
    std::istream *input = &std::cin;
    RobotGame(int rows, int columns);
    ~RobotGame();
    void loadRow(int row, char *pRowString);
    void DisplayGameBoard();
    int moveRobot(int spaces);
    void rotateRobot(float degrees);
    void play();
    void pickup();
};
std::string lower(std::string s);
#endif
