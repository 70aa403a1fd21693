#include "stdafx.h"
#include "RobotGame.h"

const char* DIRS[8] = { "NORTH", "NORTH-EAST", "EAST", "SOUTH-EAST", "SOUTH", "SOUTH-WEST", "WEST", "NORTH-WEST" };

RobotGame::RobotGame(int rows, int columns)
{
	m_nRows = rows;
	m_nCols = columns;
	m_nRow = m_nCol = m_nDir = 0;
	m_nGoldLeft = m_nDiamLeft = 0;
	m_nGoldHave = 0;
	m_nDiamHave = 0;
	m_pFile = NULL;
	m_pBoard = new char*[rows];
	for (int i = 0; i < rows; i++) {
		m_pBoard[i] = new char[columns];
		memset(m_pBoard[i], '_', columns);
	}
}

RobotGame::~RobotGame()
{
	for (int i = 0; i < m_nRows; i++)
		delete[] m_pBoard[i];
	delete[] m_pBoard;
}

void RobotGame::loadRow(int row, char* pRowString)
{
	for (int i = 0; i < m_nCols && i < (int)strlen(pRowString); i++) {
		m_pBoard[row][i] = pRowString[i];
		if (pRowString[i] == 'G') m_nGoldLeft++;
		if (pRowString[i] == 'D') m_nDiamLeft++;
	}
}

void RobotGame::DisplayGameBoard()
{
	cout << "Current board:" << endl;
	for (int i = 0; i < m_nRows; i++) {
		for (int j = 0; j < m_nCols; j++) {
			if (i == m_nRow && j == m_nCol) cout << "R ";
			else cout << m_pBoard[i][j] << " ";
		}
		cout << endl;
	}
	cout << "Gold collected: " << m_nGoldHave << "  Gold remaining: " << m_nGoldLeft << endl;
	cout << "Diamonds collected: " << m_nDiamHave << "  Diamonds remaining: " << m_nDiamLeft << endl << endl;
}

int RobotGame::moveRobot(int spaces)
{
	int step = 1, moved = 0;
	if (spaces < 0) step = -1;
	while (moved < abs(spaces)) {
		int r = m_nRow, c = m_nCol;
		switch (m_nDir) {
		case 0: r -= step; break;
		case 1: r -= step; c += step; break;
		case 2: c += step; break;
		case 3: r += step; c += step; break;
		case 4: r += step; break;
		case 5: r += step; c -= step; break;
		case 6: c -= step; break;
		case 7: r -= step; c -= step; break;
		}
		if (r < 0 || c < 0 || r >= m_nRows || c >= m_nCols) break;
		m_nRow = r;
		m_nCol = c;
		moved++;
	}
	return moved;
}

void RobotGame::rotateRobot(float degrees)
{
	if (fmod(degrees, 45.0f) != 0) {
		cout << "Can only turn in steps of 45, skipping." << endl;
		return;
	}
	m_nDir += (int)(degrees / 45);
	while (m_nDir > 7) m_nDir -= 8;
	while (m_nDir < 0) m_nDir += 8;
	cout << "The robot now faces " << DIRS[m_nDir] << endl;
}

void RobotGame::pickup()
{
	if (m_pBoard[m_nRow][m_nCol] == 'G') { m_nGoldHave++; m_nGoldLeft--; }
	else if (m_pBoard[m_nRow][m_nCol] == 'D') { m_nDiamHave++; m_nDiamLeft--; }
	else cout << "There is nothing here." << endl;
	m_pBoard[m_nRow][m_nCol] = '_';
}

void RobotGame::play()
{
	char word[256], command[256];
	*m_pFile >> word >> m_nRow >> m_nCol >> word;
	for (int i = 0; i < 8; i++)
		if (_strcmpi(word, DIRS[i]) == 0) m_nDir = i;
	DisplayGameBoard();
	while (*m_pFile >> word) {
		strcpy_s(command, word);
		if (_strcmpi(command, "MOVE") == 0) {
			int n = 0;
			*m_pFile >> n;
			cout << "Moving " << n << endl;
			if (moveRobot(n) < abs(n)) cout << "ERROR: the robot ran into a wall!" << endl;
		}
		else if (_strcmpi(command, "ROTATE") == 0) {
			float angle = 0;
			*m_pFile >> angle;
			rotateRobot(angle);
		}
		else if (_strcmpi(command, "PICKUP") == 0) pickup();
		else if (_strcmpi(command, "QUIT") == 0) break;
		else {
			cout << "ERROR: " << command << " is not a command." << endl;
			m_pFile->ignore(1000, '\n');
		}
		DisplayGameBoard();
		if (m_nGoldLeft == 0 && m_nDiamLeft == 0 && m_nGoldHave + m_nDiamHave > 0) break;
	}
	cout << "GAME OVER" << endl;
	DisplayGameBoard();
}
