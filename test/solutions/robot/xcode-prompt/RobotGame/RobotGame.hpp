//
//  RobotGame.hpp
//  RobotGame
//

#ifndef RobotGame_hpp
#define RobotGame_hpp

#include <stdio.h>
#include <iostream>
#include <fstream>
#include <sstream>

struct Robot {
    int row, col;
    int rowStep, colStep;
    int gold, diamonds;
};

class RobotGame {
public:
    RobotGame(int rows, int columns);
    ~RobotGame();
    void loadRow(int row, char* pRowString);
    void DisplayGameBoard();
    int moveRobot(int spaces);
    void rotateRobot(float degrees);
    void play();
    void pickup();
    void start(std::ifstream& file, bool interactive);
private:
    char** m_pBoard;
    int m_rows, m_columns, m_gold, m_diamonds;
    Robot bot;
    std::istream* m_source;
};

#endif /* RobotGame_hpp */
