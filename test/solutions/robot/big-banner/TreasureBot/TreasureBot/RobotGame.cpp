#include "pch.h"
#include "robotgame.h"
using namespace std;

const char* NAMES[8] = { "North", "NorthEast", "East", "SouthEast", "South", "SouthWest", "West", "NorthWest" };
const int DR[8] = { -1, -1, 0, 1, 1, 1, 0, -1 };
const int DC[8] = { 0, 1, 1, 1, 0, -1, -1, -1 };

RobotGame::RobotGame(int rows, int columns)
{
	m_nRows = rows;
	m_nCols = columns;
	m_pBoard = new char*[rows];
	for (int i = 0; i < rows; i++) {
		m_pBoard[i] = new char[columns];
		memset(m_pBoard[i], '_', columns);
	}
}
RobotGame::~RobotGame()
{
	for (int i = 0; i < m_nRows; i++) delete[] m_pBoard[i];
	delete[] m_pBoard;
}
void RobotGame::loadRow(int row, char* pRowString)
{
	for (int i = 0; i < m_nCols && pRowString[i]; i++) {
		m_pBoard[row][i] = toupper(pRowString[i]);
		if (m_pBoard[row][i] == 'G') m_nGoldLeft++;
		if (m_pBoard[row][i] == 'D') m_nDiaLeft++;
	}
}
void RobotGame::setup(int row, int col, const char* pDir, istream* pIn)
{
	m_nRow = row; m_nCol = col; m_pIn = pIn;
	for (int i = 0; i < 8; i++)
		if (_stricmp(pDir, NAMES[i]) == 0) m_nDir = i;
}
void RobotGame::DisplayGameBoard()
{
	cout << endl;
	for (int r = 0; r < m_nRows; r++) {
		cout << "\t";
		for (int c = 0; c < m_nCols; c++)
			cout << (r == m_nRow && c == m_nCol ? 'R' : m_pBoard[r][c]) << " ";
		cout << endl;
	}
	cout << "\tR = Robot  G = Gold  D = Diamond  _ = Empty" << endl;
	cout << "In your bag: " << m_nGold << " G, " << m_nDia << " D   Still out there: " << m_nGoldLeft << " G, " << m_nDiaLeft << " D" << endl;
}
int RobotGame::moveRobot(int spaces)
{
	int d = m_nDir, moved = 0;
	if (spaces < 0) d = (d + 4) % 8;
	while (moved < abs(spaces)) {
		int r = m_nRow + DR[d], c = m_nCol + DC[d];
		if (r < 0 || c < 0 || r >= m_nRows || c >= m_nCols) break;
		m_nRow = r; m_nCol = c;
		moved++;
	}
	return moved;
}
void RobotGame::rotateRobot(float degrees)
{
	if (fmod(degrees, 45.0f) != 0) { cout << "Oops! I only turn in 45s." << endl; return; }
	m_nDir = (m_nDir + (int)(fmod(degrees, 360.0f) / 45) + 8) % 8;
	cout << "Beep boop, I am looking " << NAMES[m_nDir] << "!" << endl;
}
void RobotGame::pickup()
{
	char& cell = m_pBoard[m_nRow][m_nCol];
	if (cell == 'G') { m_nGold++; m_nGoldLeft--; cout << "Cha-ching! +1 gold!" << endl; }
	else if (cell == 'D') { m_nDia++; m_nDiaLeft--; cout << "Shiny! +1 diamond!" << endl; }
	else cout << "Just dirt." << endl;
	cell = '_';
}
void RobotGame::play()
{
	string line;
	DisplayGameBoard();
	while (getline(*m_pIn, line)) {
		stringstream ss(line);
		string cmd;
		if (!(ss >> cmd)) continue;
		if (_stricmp(cmd.c_str(), "quit") == 0) break;
		if (_stricmp(cmd.c_str(), "move") == 0) {
			int n = 0;
			ss >> n;
			if (moveRobot(n) < abs(n)) cout << "*** BONK! ERROR: that is the end of the world ***" << endl;
			else cout << "Vroom!" << endl;
		}
		else if (_stricmp(cmd.c_str(), "rotate") == 0) { float f = 0; ss >> f; rotateRobot(f); }
		else if (_stricmp(cmd.c_str(), "pickup") == 0) {
			pickup();
			if (m_nGoldLeft + m_nDiaLeft == 0 && m_nGold + m_nDia > 0) break;
		}
		else cout << "Huh? I don't know how to " << cmd << ". Try MOVE, ROTATE, PICKUP or QUIT." << endl;
		DisplayGameBoard();
	}
	cout << "\n*********** G A M E   O V E R ***********" << endl;
	DisplayGameBoard();
}
