#pragma once
#include <iostream>
#include <fstream>
using namespace std;

class RobotGame
{
public:
	RobotGame(int rows, int columns);
	~RobotGame();
	void loadRow(int row, char* pRowString);
	void DisplayGameBoard();
	int moveRobot(int spaces);
	void rotateRobot(float degrees);
	void play();
	void pickup();
	ifstream* m_pFile;
private:
	char** m_pBoard;
	int m_nRows, m_nCols, m_nRow, m_nCol, m_nDir;
	int m_nGoldLeft, m_nGoldHave, m_nDiamLeft, m_nDiamHave;
};
