#include "../Headers/RobotGame.h"

int main(int argc, char* argv[])
{
	if (argv[1] == NULL) { cout << "The file name is missing." << endl; return 1; }
	ifstream boardFile(argv[1], ios::in);
	if (!boardFile) { cout << "The file could not be found." << endl; return 1; }
	char mapType[40], rowText[1100];
	int numberOfRows = 0, numberOfColumns = 0;
	boardFile >> mapType >> numberOfRows >> numberOfColumns;
	RobotGame game(numberOfRows, numberOfColumns);
	for (int r = 0; r < numberOfRows; r++) { boardFile >> rowText; game.loadRow(r, rowText); }
	game.readRobot(boardFile);
	game.commandStream = &boardFile;
	if (_stricmp(mapType, "INTERACTIVE_MAP") == 0) { game.commandStream = &cin; }
	game.play();
	cin.ignore();
	cin.get();
}
