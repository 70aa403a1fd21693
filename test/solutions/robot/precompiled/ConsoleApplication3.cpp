// ConsoleApplication3.cpp : robot assignment
#include "stdafx.h"
#include <iostream>
#include <fstream>
#include <string>
using namespace std;

const char* dirs[] = { "NORTH", "NORTH-EAST", "EAST", "SOUTH-EAST", "SOUTH", "SOUTH-WEST", "WEST", "NORTH-WEST" };

class RobotGame
{
	char** m_pBoard;
	int height, width, gold, diamonds, totalGold, totalDiamonds;
public:
	int x, y, facing;
	ifstream* input;
	RobotGame(int rows, int columns);
	~RobotGame();
	void loadRow(int row, char* pRowString);
	void DisplayGameBoard();
	int moveRobot(int spaces);
	void rotateRobot(float degrees);
	void play();
	void pickup();
};

RobotGame::RobotGame(int rows, int columns)
{
	height = rows; width = columns;
	gold = diamonds = totalGold = totalDiamonds = x = y = facing = 0;
	input = nullptr;
	m_pBoard = new char*[height];
	for (int i = 0; i < height; i++) m_pBoard[i] = new char[width + 1]();
}
RobotGame::~RobotGame()
{
	for (int i = 0; i < height; i++) delete[] m_pBoard[i];
	delete[] m_pBoard;
}
void RobotGame::loadRow(int row, char* pRowString)
{
	for (int i = 0; i < width && i < (int)strlen(pRowString); i++) {
		m_pBoard[row][i] = toupper(pRowString[i]);
		if (m_pBoard[row][i] == 'G') totalGold++;
		else if (m_pBoard[row][i] == 'D') totalDiamonds++;
	}
}
void RobotGame::DisplayGameBoard()
{
	cout << "Board is: \n  ";
	for (int j = 0; j < width; j++) cout << " " << j;
	for (int i = 0; i < height; i++) {
		cout << "\n" << i << "|";
		for (int j = 0; j < width; j++) {
			if (i == y && j == x) cout << " R";
			else cout << " " << m_pBoard[i][j];
		}
	}
	cout << "\nGold Picked Up: " << gold << " Gold Left: " << totalGold - gold;
	cout << "\nDiamonds Picked Up: " << diamonds << " Diamonds Left: " << totalDiamonds - diamonds << "\n\n";
}
int RobotGame::moveRobot(int spaces)
{
	int dx = 0, dy = 0, count;
	switch (facing) {
	case 0: dy = -1; break;
	case 1: dy = -1; dx = 1; break;
	case 2: dx = 1; break;
	case 3: dy = 1; dx = 1; break;
	case 4: dy = 1; break;
	case 5: dy = 1; dx = -1; break;
	case 6: dx = -1; break;
	case 7: dy = -1; dx = -1; break;
	}
	if (spaces < 0) { dx = -dx; dy = -dy; spaces = -spaces; }
	for (count = 0; count < spaces; count++) {
		if (x + dx < 0 || x + dx >= width || y + dy < 0 || y + dy >= height) break;
		x += dx; y += dy;
	}
	return count;
}
void RobotGame::rotateRobot(float degrees)
{
	if (fmod(degrees, 45.0f) != 0) { cout << "ERROR: " << degrees << " is not divisible by 45\n"; return; }
	facing += (int)(degrees / 45);
	while (facing > 7) facing -= 8;
	while (facing < 0) facing += 8;
	cout << "Command: Rotate " << degrees << ". Robot now faces " << dirs[facing] << "\n";
}
void RobotGame::pickup()
{
	if (m_pBoard[y][x] == 'G') { gold++; cout << "Picked up Gold at " << x << "," << y << "\n"; }
	else if (m_pBoard[y][x] == 'D') { diamonds++; cout << "Picked up a Diamond at " << x << "," << y << "\n"; }
	else cout << "Nothing to pickup at " << x << "," << y << "\n";
	m_pBoard[y][x] = '_';
}
void RobotGame::play()
{
	string cmd, rest;
	cout << "Robot is facing " << dirs[facing] << " at position " << x << "," << y << ".\n";
	DisplayGameBoard();
	while (*input >> cmd) {
		getline(*input, rest);
		if (_stricmp(cmd.c_str(), "quit") == 0) break;
		if (_stricmp(cmd.c_str(), "move") == 0) {
			int n = atoi(rest.c_str());
			cout << "Command: Move " << n << "\n";
			if (moveRobot(n) != abs(n)) cout << "ERROR: Can't move that far\n";
			DisplayGameBoard();
		}
		else if (_stricmp(cmd.c_str(), "rotate") == 0) rotateRobot((float)atof(rest.c_str()));
		else if (_stricmp(cmd.c_str(), "pickup") == 0) {
			pickup();
			DisplayGameBoard();
			if (gold == totalGold && diamonds == totalDiamonds) break;
		}
		else cout << "ERROR: " << cmd << " is not a command\n";
	}
	cout << "Game over. You picked up " << diamonds << " Diamonds and " << gold << " Gold.\n";
}

int main(int argc, char* argv[])
{
	ifstream file;
	if (argc == 2) file.open(argv[1]);
	if (!file.is_open()) { cout << "Missing or bad file name\n"; system("pause"); return -1; }
	string s;
	int rows, cols;
	file >> s >> rows >> cols;
	RobotGame* game = new RobotGame(rows, cols);
	for (int i = 0; i < rows; i++) { char buf[1024]; file >> s; strcpy_s(buf, s.c_str()); game->loadRow(i, buf); }
	file >> s >> game->x >> game->y >> s;
	for (int i = 0; i < 8; i++) if (_stricmp(s.c_str(), dirs[i]) == 0) game->facing = i;
	game->input = &file;
	game->play();
	delete game;
	system("pause");
	return 0;
}
