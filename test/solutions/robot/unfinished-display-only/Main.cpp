#include <fstream>
#include "RobotGame.h"

int main(int argc, char* argv[])
{
	if (argc < 2) { std::cout << "Give me a file to load\n"; return 1; }
	std::ifstream in(argv[1]);
	if (!in) { std::cout << "That file is not there\n"; return 1; }
	char text[1100];
	int rows = 0, columns = 0;
	in >> text >> rows >> columns;
	RobotGame game(rows, columns);
	for (int i = 0; i < rows; i++)
	{
		in >> text;
		game.loadRow(i, text);
	}
	in >> text >> game.atRow >> game.atCol;
	game.DisplayGameBoard();
	//game.play();
}
