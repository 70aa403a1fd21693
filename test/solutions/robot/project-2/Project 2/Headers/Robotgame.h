#pragma once
#include <iostream>
#include <iomanip>
#include <fstream>
using namespace std;

class RobotGame
{
public:
	RobotGame(int, int);
	~RobotGame();
	void loadRow(int, char*);
	void DisplayGameBoard();
	int moveRobot(int);
	void rotateRobot(float);
	void play();
	void pickup();
	void readRobot(istream&);
	istream* commandStream;
private:
	char** m_pBoard;
	int maxRow, maxColumn, robotRow, robotColumn, direction;
	int goldScore, diamondScore, goldAround, diamondsAround;
};
