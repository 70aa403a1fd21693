#include "stdafx.h"
#include "..\Header Files\robotgame.h"

int main(int argc, char* argv[])
{
	if (argc < 2) { cout << "You need to give a file name." << endl; system("pause"); return 1; }
	ifstream file(argv[1]);
	if (!file) { cout << "Could not open the file." << endl; system("pause"); return 1; }
	char text[2048];
	int rows = 0, cols = 0;
	file >> text >> rows >> cols;
	RobotGame game(rows, cols);
	for (int i = 0; i < rows; i++) {
		file >> text;
		game.loadRow(i, text);
	}
	game.m_pFile = &file;
	game.play();
	system("pause");
	return 0;
}
