#include "pch.h"
#include <iostream>
#include <fstream>
#include <sstream>
#include <string>
using namespace std;

string toUpper(string s)
{
	for (int i = 0; i < (int)s.size(); i++) if (s[i] >= 'a' && s[i] <= 'z') s[i] -= 32;
	return s;
}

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
	int m_row = 0, m_col = 0;
	string m_direction;
	bool m_interactive = false;
	ifstream* m_pFile = nullptr;
private:
	char** m_pBoard;
	int m_nRows, m_nCols;
	int m_gLeft = 0, m_dLeft = 0, m_gHave = 0, m_dHave = 0;
	bool m_over = false;
};

RobotGame::RobotGame(int rows, int columns) {
	m_nRows = rows; m_nCols = columns;
	m_pBoard = new char* [rows];
	for (int i = 0; i < rows; i++) m_pBoard[i] = new char[columns] {};
}
RobotGame::~RobotGame() {
	for (int i = 0; i < m_nRows; i++) { delete[] m_pBoard[i]; }
	delete[] m_pBoard;
	m_pBoard = nullptr;
}
void RobotGame::loadRow(int row, char* pRowString) {
	for (int i = 0; i < m_nCols; i++) {
		m_pBoard[row][i] = pRowString[i];
		if (pRowString[i] == 'G') m_gLeft++;
		if (pRowString[i] == 'D') m_dLeft++;
	}
}
void RobotGame::DisplayGameBoard() {
	cout << "Game Board:" << endl << "   ";
	for (int j = 0; j < m_nCols; j++) cout << j % 10 << ' ';
	cout << endl;
	for (int i = 0; i < m_nRows; i++) {
		cout << i << ": ";
		for (int j = 0; j < m_nCols; j++) cout << (m_row == i && m_col == j ? 'R' : m_pBoard[i][j]) << ' ';
		cout << endl;
	}
	cout << "Gold Left: " << m_gLeft << endl << "Diamonds Left: " << m_dLeft << endl;
	cout << "Gold Picked Up: " << m_gHave << endl << "Damonds Picked Up: " << m_dHave << endl;
	cout << "--------------------" << endl;
}
int RobotGame::moveRobot(int spaces) {
	int v = 0, h = 0, moved = 0;
	if (m_direction == "NORTH") v = -1;
	else if (m_direction == "NORTH-EAST") { v = -1; h = 1; }
	else if (m_direction == "EAST") h = 1;
	else if (m_direction == "SOUTH-EAST") { v = 1; h = 1; }
	else if (m_direction == "SOUTH") v = 1;
	else if (m_direction == "SOUTH-WEST") { v = 1; h = -1; }
	else if (m_direction == "WEST") h = -1;
	else if (m_direction == "NORTH-WEST") { v = -1; h = -1; }
	if (spaces < 0) { v *= -1; h *= -1; spaces *= -1; }
	while (moved < spaces && m_row + v >= 0 && m_row + v < m_nRows && m_col + h >= 0 && m_col + h < m_nCols) {
		m_row += v; m_col += h; moved++;
	}
	if (moved < spaces) cout << "ERROR! Robot ran into the wall." << endl;
	return moved;
}
void RobotGame::rotateRobot(float degrees) {
	if (degrees / 45 != (int)(degrees / 45)) { cout << "ERROR! Degrees must be a multiple of 45." << endl; return; }
	string order[8] = { "NORTH", "NORTH-EAST", "EAST", "SOUTH-EAST", "SOUTH", "SOUTH-WEST", "WEST", "NORTH-WEST" };
	int at = 0;
	for (int i = 0; i < 8; i++) if (order[i] == m_direction) at = i;
	at = (at + (int)(degrees / 45)) % 8;
	if (at < 0) at += 8;
	m_direction = order[at];
	cout << "Now facing " << m_direction << endl;
}
void RobotGame::pickup() {
	if (m_pBoard[m_row][m_col] == '_') { cout << "Nothing here to pickup" << endl; return; }
	if (m_pBoard[m_row][m_col] == 'G') { m_gHave++; m_gLeft--; }
	else { m_dHave++; m_dLeft--; }
	m_pBoard[m_row][m_col] = '_';
	if (m_gLeft + m_dLeft == 0) { cout << "All items have been picked up!" << endl; m_over = true; }
}
void RobotGame::play() {
	DisplayGameBoard();
	while (!m_over) {
		string line, word;
		if (m_interactive) { cout << "What would you like to do? (MOVE, ROTATE, PICKUP, QUIT)" << endl; if (!getline(cin, line)) break; }
		else if (!getline(*m_pFile, line)) break;
		stringstream ss(toUpper(line));
		if (!(ss >> word)) continue;
		cout << "Command: " << line << endl;
		if (word == "MOVE") { int n = 0; ss >> n; moveRobot(n); }
		else if (word == "ROTATE") { float f = 0; ss >> f; rotateRobot(f); }
		else if (word == "PICKUP") pickup();
		else if (word == "QUIT") break;
		else cout << "ERROR! Command not recognized." << endl;
		DisplayGameBoard();
	}
	cout << "RESULTS" << endl << "You picked up " << m_gHave << " pieces of gold" << endl << "You picked up " << m_dHave << " diamonds" << endl;
	cout << "You left " << m_gLeft << " pieces of gold" << endl << "You left " << m_dLeft << " diamonds" << endl;
}

int main(int argc, char* argv[]) {
	if (argc < 2) { cout << "You need to enter a file name!" << endl; return 0; }
	ifstream inFile(argv[1]);
	if (!inFile) { cout << "That file does not exist!" << endl; return 0; }
	string type, temp;
	int rows, columns;
	inFile >> type >> rows >> columns;
	RobotGame robot(rows, columns);
	for (int i = 0; i < rows; i++) { inFile >> temp; temp = toUpper(temp); robot.loadRow(i, &temp[0]); }
	inFile >> temp >> robot.m_row >> robot.m_col >> temp;
	robot.m_direction = toUpper(temp);
	robot.m_interactive = toUpper(type) == "INTERACTIVE_MAP";
	robot.m_pFile = &inFile;
	robot.play();
	cout << "Press enter to exit";
	cin.get();
	return 0;
}
