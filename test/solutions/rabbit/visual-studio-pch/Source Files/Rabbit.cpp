#include "pch.h"
#include "Rabbit.h"

// clockwise starting from up
const int ROW_STEP[8] = { -1, -1, 0, 1, 1, 1, 0, -1 };
const int COL_STEP[8] = { 0, 1, 1, 1, 0, -1, -1, -1 };

const string MESSAGES[9] = { "",
	"ERROR: Rabbit was missing from input file.",
	"ERROR: Rabbit was placed off of board during loading.",
	"ERROR: Board was not empty where rabbit was placed.",
	"ERROR: Hole was missing from input file.",
	"ERROR: Hole was placed off of board during loading.",
	"ERROR: Board was not empty where hole was placed.",
	"ERROR: No fox was in input file.",
	"ERROR: Row or Column in input file was illegal." };

bool OnBoard(int row, int col, int size[2])
{
	return row >= 0 && col >= 0 && row < size[0] && col < size[1];
}

double Distance(int row, int col, int target[2])
{
	int a = row - target[0];
	int b = col - target[1];
	return sqrt(a * a + b * b);
}

int LoadBoard(string fileName, char grid[50][50], int size[2], int bunny[2], int hole[2], int foxes[25][2], int& foxCount)
{
	ifstream fin(fileName);
	string name;
	int row = 0, col = 0;
	fin >> name >> size[0];
	fin >> name >> size[1];
	if (size[0] <= 0 || size[1] <= 0 || size[0] > SIZE_MAX_BOARD || size[1] > SIZE_MAX_BOARD)
		return 8;
	for (int i = 0; i < 50; i++)
		for (int j = 0; j < 50; j++)
			grid[i][j] = '.';

	while (fin >> name)
	{
		fin >> row >> col;
		row = row - 1;
		col = col - 1;
		if (name == "RABBIT")
		{
			if (!OnBoard(row, col, size)) return 2;
			if (grid[row][col] != '.') return 3;
			grid[row][col] = 'R';
			bunny[0] = row;
			bunny[1] = col;
		}
		if (name == "HOLE")
		{
			if (!OnBoard(row, col, size)) return 5;
			if (grid[row][col] != '.') return 6;
			grid[row][col] = 'o';
			hole[0] = row;
			hole[1] = col;
		}
		if (name == "FOX" && foxCount < MAX_FOXES && OnBoard(row, col, size) && grid[row][col] == '.')
		{
			grid[row][col] = 'F';
			foxes[foxCount][0] = row;
			foxes[foxCount][1] = col;
			foxCount++;
		}
		if (name == "BUSH" && OnBoard(row, col, size) && grid[row][col] == '.')
			grid[row][col] = '*';
	}
	if (bunny[0] == -1) return 1;
	if (hole[0] == -1) return 4;
	if (foxCount == 0) return 7;
	return 0;
}

// Moves anybody 1 cell closer. If no cell is closer they wait.
void MoveActor(char grid[50][50], int size[2], int who[2], int target[2], char goal, char winSymbol)
{
	double closest = Distance(who[0], who[1], target);
	int choice = -1;
	for (int d = 0; d < 8; d++)
	{
		int r = who[0] + ROW_STEP[d];
		int c = who[1] + COL_STEP[d];
		if (!OnBoard(r, c, size)) continue;
		if (grid[r][c] != '.' && grid[r][c] != goal) continue;
		if (Distance(r, c, target) < closest)
		{
			closest = Distance(r, c, target);
			choice = d;
		}
	}
	if (choice == -1) return;
	char symbol = grid[who[0]][who[1]];
	grid[who[0]][who[1]] = '.';
	who[0] += ROW_STEP[choice];
	who[1] += COL_STEP[choice];
	if (grid[who[0]][who[1]] == goal)
		symbol = winSymbol;
	grid[who[0]][who[1]] = symbol;
}

void MoveRabbit(char grid[50][50], int size[2], int bunny[2], int hole[2])
{
	MoveActor(grid, size, bunny, hole, 'o', '#');
}

void MoveFoxes(char grid[50][50], int size[2], int foxes[25][2], int foxCount, int bunny[2])
{
	for (int i = 0; i < foxCount; i++)
	{
		if (grid[bunny[0]][bunny[1]] == 'R')
			MoveActor(grid, size, foxes[i], bunny, 'R', '@');
	}
}

void DisplayBoard(ostream& fout, char grid[50][50], int size[2], int stepNum)
{
	fout << "Step: " << stepNum << "\n";
	for (int c = 0; c < size[1]; c++)
		fout << "\t" << c + 1;
	fout << "\n";
	for (int r = 0; r < size[0]; r++)
	{
		fout << r + 1;
		for (int c = 0; c < size[1]; c++)
			fout << "\t" << grid[r][c];
		fout << "\n";
	}
}

void rabbit(string input, string output)
{
	char grid[50][50];
	int foxes[25][2];
	int size[2] = { 0, 0 };
	int bunny[2] = { -1, -1 };
	int hole[2] = { -1, -1 };
	int foxCount = 0;
	ofstream fout;
	fout.open(output);

	int code = LoadBoard(input, grid, size, bunny, hole, foxes, foxCount);
	if (code != 0)
	{
		fout << MESSAGES[code] << "\n";
	}
	else
	{
		int stepNum = 1;
		DisplayBoard(fout, grid, size, stepNum);
		while (grid[bunny[0]][bunny[1]] == 'R')
		{
			MoveRabbit(grid, size, bunny, hole);
			MoveFoxes(grid, size, foxes, foxCount, bunny);
			DisplayBoard(fout, grid, size, ++stepNum);
		}
		if (grid[bunny[0]][bunny[1]] == '#')
			fout << "Rabbit got away\n";
		else
			fout << "Foxes got the rabbit\n";
	}
	fout.close();
}
