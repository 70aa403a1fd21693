#include "../Headers/RobotGame.h"

RobotGame::RobotGame(int rows, int columns)
{
	maxRow = rows;
	maxColumn = columns;
	direction = 1;
	goldScore = 0;
	diamondScore = 0;
	goldAround = 0;
	diamondsAround = 0;
	m_pBoard = new char*[maxRow];
	for (int r = 0; r < maxRow; r++) { m_pBoard[r] = new char[maxColumn](); }
}

RobotGame::~RobotGame()
{
	for (int r = 0; r < maxRow; r++) { delete[] m_pBoard[r]; }
	delete[] m_pBoard;
}

void RobotGame::loadRow(int row, char* pRowString)
{
	memcpy(m_pBoard[row], pRowString, maxColumn);
	for (int c = 0; c < maxColumn; c++)
	{
		if (m_pBoard[row][c] == 'G') { goldAround = goldAround + 1; }
		if (m_pBoard[row][c] == 'D') { diamondsAround = diamondsAround + 1; }
	}
}

void RobotGame::readRobot(istream& file)
{
	char label[40], facing[40];
	const char* list[9] = { "", "NORTH", "NORTHEAST", "EAST", "SOUTHEAST", "SOUTH", "SOUTHWEST", "WEST", "NORTHWEST" };
	file >> label >> robotColumn >> robotRow >> facing;
	for (int i = 1; i <= 8; i++) { if (_stricmp(facing, list[i]) == 0) direction = i; }
}

void RobotGame::DisplayGameBoard()
{
	cout << "Diamonds on map: " << diamondsAround << " | Diamonds on robot: " << diamondScore << endl;
	cout << "Gold on map: " << goldAround << " | Gold on robot: " << goldScore << endl;
	for (int r = 0; r < maxRow; r++)
	{
		cout << setw(3) << r + 1 << ")";
		for (int c = 0; c < maxColumn; c++)
		{
			if (r != robotRow || c != robotColumn) { cout << "  " << m_pBoard[r][c] << " "; }
			else if (m_pBoard[r][c] == '_') { cout << " (R)"; }
			else { cout << " (" << m_pBoard[r][c] << ")"; } // standing on something
		}
		cout << endl;
	}
	cout << "   ";
	for (int c = 0; c < maxColumn; c++) { cout << setw(4) << c + 1; }
	cout << endl << endl;
}

int RobotGame::moveRobot(int spaces)
{
	int rowChange[9] = { 0, -1, -1, 0, 1, 1, 1, 0, -1 };
	int columnChange[9] = { 0, 0, 1, 1, 1, 0, -1, -1, -1 };
	int spacesMoved = 0;
	if (spaces < 0) { rotateRobot(180); }
	while (spacesMoved != abs(spaces))
	{
		int newRow = robotRow + rowChange[direction], newColumn = robotColumn + columnChange[direction];
		if (newRow < 0 || newColumn < 0 || newRow >= maxRow || newColumn >= maxColumn) { break; }
		robotRow = newRow;
		robotColumn = newColumn;
		spacesMoved++;
	}
	if (spaces < 0) { rotateRobot(-180); } // turn back
	return spacesMoved;
}

void RobotGame::rotateRobot(float degrees)
{
	if (fmodf(degrees, 45) != 0) { cout << "Invalid degrees." << endl; return; }
	direction = direction + (int)degrees / 45;
	while (direction > 8) { direction = direction - 8; }
	while (direction < 1) { direction = direction + 8; }
}

void RobotGame::pickup()
{
	char spot = m_pBoard[robotRow][robotColumn];
	if (spot == 'G') { goldScore++; goldAround--; }
	if (spot == 'D') { diamondScore++; diamondsAround--; }
	m_pBoard[robotRow][robotColumn] = '_';
}

void RobotGame::play()
{
	char action[200];
	do
	{
		DisplayGameBoard();
		cout << "Your move:" << endl;
		if (!(*commandStream >> action)) { break; }
		if (_stricmp(action, "move") == 0)
		{
			int howFar = 0;
			*commandStream >> howFar;
			if (moveRobot(howFar) < abs(howFar)) { cout << "ERROR! End of the board reached." << endl; }
		}
		else if (_stricmp(action, "rotate") == 0) { float howMuch = 0; *commandStream >> howMuch; rotateRobot(howMuch); }
		else if (_stricmp(action, "pickup") == 0)
		{
			pickup();
			if (goldAround < 1 && diamondsAround < 1) { cout << "Congratulations, that was everything!" << endl; break; }
		}
		else if (_stricmp(action, "quit") != 0)
		{
			cout << "ERROR! Command not recognized." << endl;
			commandStream->ignore(200, '\n');
		}
	} while (_stricmp(action, "quit") != 0);
	cout << "Your score:" << endl;
	DisplayGameBoard();
}
