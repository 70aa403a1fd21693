#include "rabbit.h"
#include <iomanip>
#include <iostream>

const string MESSAGES[9] = { "", "Rabbit was missing from input file.", "Rabbit was placed off of board during loading.",
	"Board was not empty where rabbit was placed.", "Hole was missing from input file.", "Hole was placed off of board during loading.",
	"Board was not empty where hole was placed.", "No fox was in input file.", "Row or Column in input file was illegal." };
const int UPDOWN[8] = { -1, -1, 0, 1, 1, 1, 0, -1 };
const int SIDEWAYS[8] = { 0, 1, 1, 1, 0, -1, -1, -1 };

// returns the number of the error, or 0
int loadBoard(string input, char board[HEIGHT][WIDTH], int& rows, int& cols, int& rabR, int& rabC, int& holeR, int& holeC, int foxes[NUM_FOXES][2], int& numFoxes)
{
	ifstream in(input);
	string word;
	int r, c;
	in >> word >> rows >> word >> cols;
	if (rows < 1 || rows > HEIGHT || cols < 1 || cols > WIDTH) return 8;
	for (r = 0; r < HEIGHT; r++)
		for (c = 0; c < WIDTH; c++) board[r][c] = BLANK;
	while (in >> word >> r >> c)
	{
		r--; c--;
		bool off = r < 0 || c < 0 || r >= rows || c >= cols;
		if (word == "RABBIT")
		{
			if (off) return 2;
			if (board[r][c] != BLANK) return 3;
			if (rabR < 0) { board[r][c] = RABBIT; rabR = r; rabC = c; }
		}
		else if (word == "HOLE")
		{
			if (off) return 5;
			if (board[r][c] != BLANK) return 6;
			if (holeR < 0) { board[r][c] = HOLE; holeR = r; holeC = c; }
		}
		else if (off || board[r][c] != BLANK) continue;
		else if (word == "BUSH") board[r][c] = BUSH;
		else if (word == "FOX" && numFoxes < NUM_FOXES)
		{
			board[r][c] = FOX;
			foxes[numFoxes][0] = r;
			foxes[numFoxes][1] = c;
			numFoxes++;
		}
	}
	if (rabR < 0) return 1;
	if (holeR < 0) return 4;
	if (numFoxes == 0) return 7;
	return 0;
}

void hop(char board[HEIGHT][WIDTH], int rows, int cols, int& r, int& c, int toR, int toC)
{
	double best = 9999;
	int pick = -1;
	for (int i = 0; i < 8; i++)
	{
		int nr = r + UPDOWN[i], nc = c + SIDEWAYS[i];
		if (nr < 0 || nc < 0 || nr >= rows || nc >= cols) continue;
		if (board[nr][nc] != BLANK && !(nr == toR && nc == toC)) continue;
		double dist = sqrt(pow(nr - toR, 2) + pow(nc - toC, 2));
		if (dist < best) { best = dist; pick = i; }
	}
	if (pick == -1) return;
	char me = board[r][c];
	board[r][c] = BLANK;
	r += UPDOWN[pick];
	c += SIDEWAYS[pick];
	board[r][c] = me;
}

bool moveRabbit(char board[HEIGHT][WIDTH], int rows, int cols, int& r, int& c, int holeR, int holeC)
{
	hop(board, rows, cols, r, c, holeR, holeC);
	if (r != holeR || c != holeC) return false;
	board[r][c] = OUT;
	return true;
}

bool moveFoxes(char board[HEIGHT][WIDTH], int rows, int cols, int foxes[NUM_FOXES][2], int numFoxes, int rabR, int rabC)
{
	for (int f = 0; f < numFoxes; f++)
	{
		hop(board, rows, cols, foxes[f][0], foxes[f][1], rabR, rabC);
		if (board[rabR][rabC] == FOX) { board[rabR][rabC] = EATEN; return true; }
	}
	return false;
}

void displayBoard(ostream& out, char board[HEIGHT][WIDTH], int rows, int cols, int step)
{
	out << "Step: " << step << endl << "\t";
	for (int c = 1; c <= cols; c++) out << c << "\t";
	out << endl;
	for (int r = 0; r < rows; r++)
	{
		out << r + 1 << "\t";
		for (int c = 0; c < cols; c++) out << board[r][c] << "\t";
		out << endl;
	}
}

void rabbit(string input, string output)
{
	char board[HEIGHT][WIDTH];
	int foxes[NUM_FOXES][2];
	int rows = 0, cols = 0, rabR = -1, rabC = -1, holeR = -1, holeC = -1, numFoxes = 0;
	ofstream out(output);
	int error = loadBoard(input, board, rows, cols, rabR, rabC, holeR, holeC, foxes, numFoxes);
	if (error != 0) { out << "ERROR: " << MESSAGES[error] << endl; return; }
	int step = 1;
	bool safe = false, eaten = false;
	displayBoard(out, board, rows, cols, step);
	while (!safe && !eaten)
	{
		safe = moveRabbit(board, rows, cols, rabR, rabC, holeR, holeC);
		if (!safe) eaten = moveFoxes(board, rows, cols, foxes, numFoxes, rabR, rabC);
		displayBoard(out, board, rows, cols, ++step);
	}
	out << (safe ? "Rabbit got away" : "Foxes got the rabbit") << endl;
}
