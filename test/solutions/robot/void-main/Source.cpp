// Program 3 - Robot
// tried to make it look like the example output
#include <iostream>
#include <fstream>
#include <string>
#include <conio.h>
using namespace std;

ifstream inFile;
string dirName[8] = { "North", "North-East", "East", "South-East", "South", "South-West", "West", "North-West" };

class RobotGame
{
private:
	char **m_pBoard;
	int R, C, posX, posY, face;
	char under; // what the robot is standing on
	int gLeft, gPicked, dLeft, dPicked;
public:
	RobotGame(int rows, int columns)
	{
		R = rows; C = columns;
		posX = 0; posY = 0; face = 0; under = '_';
		gLeft = 0; gPicked = 0; dLeft = 0; dPicked = 0;
		m_pBoard = new char*[R];
		for (int a = 0; a < R; a++)
		{
			m_pBoard[a] = new char[C];
			for (int b = 0; b < C; b++) m_pBoard[a][b] = '_';
		}
	}
	~RobotGame()
	{
		for (int a = 0; a < R; a++) delete[] m_pBoard[a];
		delete[] m_pBoard;
	}
	void loadRow(int row, char* pRowString)
	{
		for (int b = 0; b < C; b++)
		{
			m_pBoard[row][b] = pRowString[b];
			if (pRowString[b] == 'G') gLeft++;
			if (pRowString[b] == 'D') dLeft++;
		}
	}
	void DisplayGameBoard()
	{
		cout << "Board is:\n    ";
		for (int b = 0; b < C; b++) cout << b << " ";
		cout << "\n";
		for (int a = 0; a < R; a++)
		{
			cout << a << " | ";
			for (int b = 0; b < C; b++) cout << m_pBoard[a][b] << " ";
			cout << "\n";
		}
		cout << "Gold Left: " << gLeft << ", Gold Picked Up: " << gPicked;
		cout << ", Diamonds Left: " << dLeft << ", Damonds Picked Up: " << dPicked << "\n";
	}
	int moveRobot(int spaces)
	{
		int way = face, howMany = 0;
		if (spaces < 0) { way = (face + 4) % 8; spaces = spaces * -1; }
		bool up = (way == 7 || way == 0 || way == 1), down = (way == 3 || way == 4 || way == 5);
		bool goRight = (way == 1 || way == 2 || way == 3), goLeft = (way == 5 || way == 6 || way == 7);
		m_pBoard[posY][posX] = under;
		for (int a = 0; a < spaces; a++)
		{
			if (up && posY == 0) break;
			if (down && posY == R - 1) break;
			if (goLeft && posX == 0) break;
			if (goRight && posX == C - 1) break;
			if (up) posY--;
			if (down) posY++;
			if (goLeft) posX--;
			if (goRight) posX++;
			howMany++;
		}
		under = m_pBoard[posY][posX];
		m_pBoard[posY][posX] = 'R';
		return howMany;
	}
	void rotateRobot(float degrees)
	{
		if (fmod(degrees, 45) != 0)
		{
			cout << "Command Rotate " << degrees << " is invalid.\n";
			return;
		}
		cout << "Command Rotate " << degrees << " from " << dirName[face];
		face = (face + int(degrees / 45)) % 8;
		if (face < 0) face = face + 8;
		cout << ". Now facing " << dirName[face] << ".\n";
	}
	void pickup()
	{
		cout << "Command Pickup at location " << posY << "," << posX << ".\n";
		if (under == 'G') { gLeft--; gPicked++; }
		else if (under == 'D') { dLeft--; dPicked++; }
		else cout << "Nothings to pickup.\n";
		under = '_';
	}
	void play()
	{
		string com;
		DisplayGameBoard();
		inFile >> com >> posX >> posY >> com; // X = column, Y = row
		for (int a = 0; a < 8; a++)
			if (_stricmp(com.c_str(), dirName[a].c_str()) == 0) face = a;
		under = m_pBoard[posY][posX];
		m_pBoard[posY][posX] = 'R';
		cout << "Robot is facing " << dirName[face] << " at position " << posY << "," << posX << ".\n";
		DisplayGameBoard();
		while (inFile >> com)
		{
			if (_stricmp(com.c_str(), "quit") == 0) { cout << "Command is Quit.\n"; break; }
			else if (_stricmp(com.c_str(), "move") == 0)
			{
				int num = 0;
				inFile >> num;
				cout << "Command Move " << (num < 0 ? "backward " : "forward ") << num << " space to the " << dirName[face] << ".\n";
				if (moveRobot(num) < abs(num)) cout << "ERROR\n";
			}
			else if (_stricmp(com.c_str(), "rotate") == 0)
			{
				float deg = 0;
				inFile >> deg;
				rotateRobot(deg);
			}
			else if (_stricmp(com.c_str(), "pickup") == 0)
			{
				pickup();
				if (gLeft == 0 && dLeft == 0) break;
			}
			else
			{
				cout << "Unknown command: " << com << "\n";
				getline(inFile, com);
			}
			DisplayGameBoard();
		}
		cout << "You picked up " << gPicked << " Gold and " << dPicked << " Diamonds.\nThanks for playing\n";
		DisplayGameBoard();
	}
};

void main(int argc, char* argv[])
{
	if (argc < 2) { cout << "Missing file argument\n"; _getch(); return; }
	cout << "Loading file " << argv[1] << "\n";
	inFile.open(argv[1]);
	if (!inFile) { cout << "Error opening file\n"; _getch(); return; }
	cout << "Loading board...\n";
	char temp[1100] = "";
	int n = 0, m = 0;
	inFile >> temp >> n >> m;
	RobotGame myGame(n, m);
	for (int a = 0; a < n; a++)
	{
		inFile >> temp;
		myGame.loadRow(a, temp);
	}
	myGame.play();
	cout << "Press enter to close";
	cin.get();
}
