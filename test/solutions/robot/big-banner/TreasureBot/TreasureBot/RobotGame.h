#pragma once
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
	void setup(int row, int col, const char* pDir, std::istream* pIn);
private:
	char** m_pBoard;
	std::istream* m_pIn = nullptr;
	int m_nRows, m_nCols, m_nRow = 0, m_nCol = 0, m_nDir = 0;
	int m_nGoldLeft = 0, m_nDiaLeft = 0, m_nGold = 0, m_nDia = 0;
};
