#pragma once
#include <iostream>
#include <cstring>

class RobotGame
{
	char** m_pBoard;
	int down, across;
public:
	int atRow = 0, atCol = 0;
	RobotGame(int rows, int columns) : down(rows), across(columns)
	{
		m_pBoard = new char*[rows];
		for (int i = 0; i < rows; i++) m_pBoard[i] = new char[columns + 1]();
	}
	~RobotGame()
	{
		for (int i = 0; i < down; i++) delete[] m_pBoard[i];
		delete[] m_pBoard;
	}
	void loadRow(int row, char* pRowString) { strncpy(m_pBoard[row], pRowString, across); }
	void DisplayGameBoard()
	{
		int gold = 0, diamonds = 0;
		for (int i = 0; i < down; i++)
		{
			std::cout << "|";
			for (int j = 0; j < across; j++)
			{
				if (m_pBoard[i][j] == 'G') gold++;
				if (m_pBoard[i][j] == 'D') diamonds++;
				std::cout << (i == atRow && j == atCol ? 'R' : m_pBoard[i][j]) << "|";
			}
			std::cout << "\n";
		}
		std::cout << gold << " gold left, " << diamonds << " diamonds left\n";
		std::cout << "0 gold picked up, 0 diamonds picked up\n";
	}
	// still to do: moveRobot, rotateRobot, pickup, play
};
