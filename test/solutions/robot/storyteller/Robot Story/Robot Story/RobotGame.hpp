//
//  RobotGame.hpp
//  Robot Story
//
#ifndef RobotGame_hpp
#define RobotGame_hpp
#include <stdio.h>
#include <iostream>
#include <vector>
using namespace std;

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
    void place(int row, int column, string direction);
    vector<string> commands;
private:
    char** m_pBoard;
    int height, width, myRow, myColumn, compass;
    int goldInBag, diamondsInBag, goldOnGround, diamondsOnGround;
};
#endif /* RobotGame_hpp */
