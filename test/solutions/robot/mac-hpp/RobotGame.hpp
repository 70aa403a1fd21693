//
//  RobotGame.hpp
//  Assignment4
//
#ifndef RobotGame_hpp
#define RobotGame_hpp
#include <stdio.h>
#include <iostream>
#include <string>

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
    void placeRobot(int r, int c, std::string dir);
    std::istream* source = &std::cin;
private:
    char** m_pBoard;
    int numRows, numCols, robotRow = 0, robotCol = 0, heading = 0;
    int goldOnBoard = 0, diamondsOnBoard = 0, myGold = 0, myDiamonds = 0;
};
std::string lower(std::string s);
#endif /* RobotGame_hpp */
