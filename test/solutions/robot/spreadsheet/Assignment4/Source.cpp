#include "stdafx.h"
#include <iostream>
#include <iomanip>
#include <fstream>
#include <string>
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
	int posX, posY, facing;
private:
	char** m_pBoard;
	int numRows, numCols, totalG, totalD, gotG, gotD;
};

ifstream inFile;
string compass[8] = { "NORTH", "NORTHEAST", "EAST", "SOUTHEAST", "SOUTH", "SOUTHWEST", "WEST", "NORTHWEST" };

RobotGame::RobotGame(int rows, int columns) : posX(0), posY(0), facing(0), numRows(rows), numCols(columns), totalG(0), totalD(0), gotG(0), gotD(0)
{
	m_pBoard = new char*[numRows];
	for (int y = 0; y < numRows; y++)
		m_pBoard[y] = new char[numCols]();
}
RobotGame::~RobotGame()
{
	for (int y = 0; y < numRows; y++)
		delete[] m_pBoard[y];
	delete[] m_pBoard;
}
void RobotGame::loadRow(int row, char* pRowString)
{
	for (int x = 0; x < numCols; x++)
	{
		m_pBoard[row][x] = toupper(pRowString[x]);
		if (m_pBoard[row][x] == 'G') totalG++;
		if (m_pBoard[row][x] == 'D') totalD++;
	}
}
void RobotGame::DisplayGameBoard()
{
	// people count from 1 so the labels do too
	cout << "    ";
	for (int x = 0; x < numCols; x++) cout << setw(3) << x + 1 << " ";
	cout << endl;
	for (int y = 0; y < numRows; y++)
	{
		cout << setw(3) << y + 1 << " ";
		for (int x = 0; x < numCols; x++)
			cout << "[" << (x == posX && y == posY ? 'R' : '_') << m_pBoard[y][x] << "]";
		cout << endl;
	}
	cout << "Robot: row " << posY + 1 << ", column " << posX + 1 << ", " << compass[facing] << endl;
	cout << "Item      | Picked up | Left | Total" << endl << "----------+-----------+------+------" << endl;
	cout << "Gold      |" << setw(10) << gotG << " |" << setw(5) << totalG - gotG << " |" << setw(6) << totalG << endl;
	cout << "Diamonds  |" << setw(10) << gotD << " |" << setw(5) << totalD - gotD << " |" << setw(6) << totalD << endl << endl;
}
int RobotGame::moveRobot(int spaces)
{
	int stepX[8] = { 0, 1, 1, 1, 0, -1, -1, -1 };
	int stepY[8] = { -1, -1, 0, 1, 1, 1, 0, -1 };
	int way = (spaces > 0) ? 1 : -1;
	int count;
	for (count = 0; count < abs(spaces); count++)
	{
		int newX = posX + way * stepX[facing];
		int newY = posY + way * stepY[facing];
		if (newX < 0 || newX >= numCols || newY < 0 || newY >= numRows) break;
		posX = newX;
		posY = newY;
	}
	return count;
}
void RobotGame::rotateRobot(float degrees)
{
	if (fmod(degrees, 45) == 0)
		facing = ((facing + int(degrees / 45)) % 8 + 8) % 8;
	else
		cout << "Invalid rotation, skipped." << endl;
}
void RobotGame::pickup()
{
	if (m_pBoard[posY][posX] == 'G') gotG++;
	if (m_pBoard[posY][posX] == 'D') gotD++;
	m_pBoard[posY][posX] = '_';
}
void RobotGame::play()
{
	string cmd, extra;
	int number = 0;
	DisplayGameBoard();
	while (inFile >> cmd)
	{
		getline(inFile, extra);
		cout << "Command #" << ++number << " = " << cmd << extra << endl;
		if (!_strcmpi(cmd.c_str(), "QUIT")) break;
		else if (!_strcmpi(cmd.c_str(), "PICKUP")) pickup();
		else if (!_strcmpi(cmd.c_str(), "ROTATE")) rotateRobot((float)atof(extra.c_str()));
		else if (!_strcmpi(cmd.c_str(), "MOVE"))
		{
			int n = atoi(extra.c_str());
			if (moveRobot(n) < abs(n)) cout << "ERROR: Move stopped at the boundary." << endl;
		}
		else cout << "ERROR: Invalid command." << endl;
		if (totalG + totalD > 0 && gotG == totalG && gotD == totalD) break;
		DisplayGameBoard();
	}
	cout << "FINAL REPORT" << endl;
	DisplayGameBoard();
}

int main(int argc, char* argv[])
{
	if (argc < 2) { cout << "Missing file argument." << endl; return -1; }
	inFile.open(argv[1]);
	if (inFile.fail()) { cout << "File did not open." << endl; return -1; }
	string label, dir;
	char buffer[1024];
	int n, m;
	inFile >> label >> n >> m >> buffer;
	RobotGame game(n, strlen(buffer));
	game.loadRow(0, buffer);
	for (int y = 1; y < n; y++)
	{
		inFile >> buffer;
		game.loadRow(y, buffer);
	}
	inFile >> label >> game.posX >> game.posY >> dir;
	for (int i = 0; i < 8; i++)
		if (!_strcmpi(dir.c_str(), compass[i].c_str())) game.facing = i;
	game.play();
	cout << "Press Enter to close...";
	cin.get();
	return 0;
}
