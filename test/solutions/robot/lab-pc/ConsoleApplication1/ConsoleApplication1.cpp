// ConsoleApplication1.cpp : the robot project
#include "pch.h"
#include <iostream>
#include <windows.h>

#define LINE_SIZE 1200

class RobotGame
{
public:
	RobotGame(int rows, int columns);
	~RobotGame(void);
	void loadRow(int row, char* pRowString);
	void DisplayGameBoard(void);
	int moveRobot(int spaces);
	void rotateRobot(float degrees);
	void play(void);
	void pickup(void);
	FILE* pScript;
private:
	char** m_pBoard;
	int iHigh, iWide, iX, iY, iHeading;
	int aHeld[2], aGround[2]; // 0 = diamonds, 1 = gold
};

RobotGame::RobotGame(int rows, int columns)
{
	iHigh = rows;
	iWide = columns;
	iX = iY = iHeading = 0;
	aHeld[0] = aHeld[1] = 0;
	aGround[0] = aGround[1] = 0;
	pScript = NULL;
	m_pBoard = new char* [rows];
	for (int y = 0; y < rows; y++) m_pBoard[y] = new char[columns + 1]();
}

RobotGame::~RobotGame(void)
{
	for (int y = 0; y < iHigh; y++) delete[] m_pBoard[y];
	delete[] m_pBoard;
	m_pBoard = NULL;
}

void RobotGame::loadRow(int row, char* pRowString)
{
	strncpy_s(m_pBoard[row], iWide + 1, pRowString, iWide);
	for (char* p = m_pBoard[row]; *p; p++)
	{
		if (*p == 'D') aGround[0]++;
		if (*p == 'G') aGround[1]++;
	}
}

void RobotGame::DisplayGameBoard(void)
{
	for (int x = 0; x < iWide; x++) printf("\t%d", x);
	printf("\n");
	for (int y = 0; y < iHigh; y++)
	{
		printf("%d", y);
		for (int x = 0; x < iWide; x++) printf("\t%c", x == iX && y == iY ? 'R' : m_pBoard[y][x]);
		printf("\n");
	}
	printf("\nItem      Picked up   Left\n");
	printf("Diamonds  %9d %6d\n", aHeld[0], aGround[0]);
	printf("Gold      %9d %6d\n\n", aHeld[1], aGround[1]);
}

int RobotGame::moveRobot(int spaces)
{
	int aStep[8][2] = { {0,-1}, {1,-1}, {1,0}, {1,1}, {0,1}, {-1,1}, {-1,0}, {-1,-1} };
	int iDX = aStep[iHeading][0], iDY = aStep[iHeading][1];
	if (spaces < 0) { iDX *= -1; iDY *= -1; }
	int iCount = abs(spaces);
	// work out how much room there is
	if (iDX > 0 && iCount > iWide - 1 - iX) iCount = iWide - 1 - iX;
	if (iDX < 0 && iCount > iX) iCount = iX;
	if (iDY > 0 && iCount > iHigh - 1 - iY) iCount = iHigh - 1 - iY;
	if (iDY < 0 && iCount > iY) iCount = iY;
	iX += iDX * iCount;
	iY += iDY * iCount;
	return iCount;
}

void RobotGame::rotateRobot(float degrees)
{
	int iNotches = (int)(degrees / 45.0f);
	if (iNotches * 45.0f != degrees) { printf("Rotation of %.1f skipped.\n", degrees); return; }
	iHeading = (iHeading + iNotches) % 8;
	if (iHeading < 0) iHeading += 8;
}

void RobotGame::pickup(void)
{
	if (m_pBoard[iY][iX] == '_') return;
	int iKind = m_pBoard[iY][iX] == 'G' ? 1 : 0;
	aHeld[iKind]++;
	aGround[iKind]--;
	m_pBoard[iY][iX] = '_';
}

void RobotGame::play(void)
{
	char* aNames[8] = { "North", "NorthEast", "East", "SouthEast", "South", "SouthWest", "West", "NorthWest" };
	char szLine[LINE_SIZE];
	char* pNext = NULL;
	bool bPlaced = false;
	while (fgets(szLine, LINE_SIZE, pScript) != NULL)
	{
		char* pWord = strtok_s(szLine, " \t\r\n", &pNext);
		if (pWord == NULL) continue;
		char* pArg = strtok_s(NULL, " \t\r\n", &pNext);
		if (!bPlaced)
		{
			iX = atoi(pArg);
			iY = atoi(strtok_s(NULL, " \t\r\n", &pNext));
			pArg = strtok_s(NULL, " \t\r\n", &pNext);
			for (int i = 0; i < 8; i++) if (!_stricmp(pArg, aNames[i])) iHeading = i;
			bPlaced = true;
		}
		else if (!_stricmp(pWord, "Move") && pArg)
		{
			int iAsked = atoi(pArg);
			if (moveRobot(iAsked) < abs(iAsked)) printf("*** ERROR: Move goes too far ***\n");
		}
		else if (!_stricmp(pWord, "Rotate") && pArg) rotateRobot((float)atof(pArg));
		else if (!_stricmp(pWord, "Pickup"))
		{
			pickup();
			if (aGround[0] + aGround[1] == 0) return;
		}
		else if (!_stricmp(pWord, "Quit")) return;
		else { printf("*** ERROR: No such command as %s ***\n", pWord); continue; }
		DisplayGameBoard();
	}
}

int main(int argc, char* argv[])
{
	FILE* pFile = NULL;
	if (argc < 2) { printf("Run it as: ConsoleApplication1.exe map.txt\n"); return 1; }
	if (fopen_s(&pFile, argv[1], "r") != 0) { printf("Unable to open %s\n", argv[1]); return 1; }
	char szText[LINE_SIZE] = "";
	fgets(szText, LINE_SIZE, pFile);
	char* pEnd = szText + strcspn(szText, "0123456789");
	int iRows = strtol(pEnd, &pEnd, 10);
	int iCols = strtol(pEnd, &pEnd, 10);
	RobotGame game(iRows, iCols);
	for (int y = 0; y < iRows; y++)
	{
		fgets(szText, LINE_SIZE, pFile);
		game.loadRow(y, szText);
	}
	game.pScript = pFile;
	game.play();
	printf("Final standings:\n");
	game.DisplayGameBoard();
	fclose(pFile);
	system("PAUSE");
}
