// TreasureBot.cpp : program 3
#include "pch.h"
#include "RobotGame.h"
using namespace std;

int main(int argc, char* argv[])
{
	cout << "*****************************************\n*      T R E A S U R E B O T  3000      *\n*****************************************\n";
	cout << "Help the robot (R) find all the gold (G) and diamonds (D)!\n  MOVE 2     go 2 spaces, you get an ERROR if you hit a wall\n"
		<< "  ROTATE 90  turn right\n  PICKUP     grab 1 gold or 1 diamond\n  QUIT       game over\nUnknown commands are skipped. Good luck!\n";
	if (argc < 2) { cout << "You forgot the file name!" << endl; return 1; }
	ifstream fin(argv[1]);
	string word, dir, text;
	int rows = 0, cols = 0, r = 0, c = 0;
	if (!(fin >> word >> rows >> cols >> text)) { cout << "Can't read that file!" << endl; return 1; }
	cols = (int)text.length(); // the sample says 4 but has 5
	RobotGame game(rows, cols);
	for (int i = 0; i < rows; i++) {
		if (i > 0) fin >> text;
		char* pBuf = new char[cols + 1];
		strcpy_s(pBuf, cols + 1, text.c_str());
		game.loadRow(i, pBuf);
		delete[] pBuf;
	}
	fin >> word >> r >> c >> dir;
	game.setup(r, c, dir.c_str(), &fin);
	game.play();
	system("pause");
	return 0;
}
