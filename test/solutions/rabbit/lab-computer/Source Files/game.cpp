#include "stdafx.h"
#include <windows.h>
#include <fstream>
#include "..\Header Files\rabbit.h"
using namespace std;

#define MAXR 50
#define MAXC 50
#define MAXF 25

bool same(string a, string b) { return _stricmp(a.c_str(), b.c_str()) == 0; }

// pos[0] is the rabbit and pos[1] is the hole
bool loadMap(ifstream& ifs, ofstream& ofs, char field[MAXR][MAXC], int& nR, int& nC, int pos[2][2], int fox[MAXF][2], int& nF)
{
	string w, msg;
	ifs >> w >> nR >> w >> nC;
	if (!(nR > 0 && nR <= MAXR) || !(nC > 0 && nC <= MAXC))
		msg = "ERROR: Row or Column in input file was illegal.";
	memset(field, '.', MAXR * MAXC);
	int i = 0, j = 0;
	while (msg == "" && ifs >> w >> i >> j)
	{
		int state = 0; // 0 fine, 1 off the map, 2 taken
		if (i < 1 || j < 1 || i > nR || j > nC) state = 1;
		else if (field[i - 1][j - 1] != '.') state = 2;

		if (same(w, "rabbit"))
		{
			if (state == 1) msg = "ERROR: Rabbit was placed off of board during loading.";
			if (state == 2) msg = "ERROR: Board was not empty where rabbit was placed.";
			if (state == 0) { field[i - 1][j - 1] = 'R'; pos[0][0] = i - 1; pos[0][1] = j - 1; }
		}
		else if (same(w, "hole"))
		{
			if (state == 1) msg = "ERROR: Hole was placed off of board during loading.";
			if (state == 2) msg = "ERROR: Board was not empty where hole was placed.";
			if (state == 0) { field[i - 1][j - 1] = 'o'; pos[1][0] = i - 1; pos[1][1] = j - 1; }
		}
		else if (same(w, "fox"))
		{
			if (state == 0 && nF < MAXF) { field[i - 1][j - 1] = 'F'; fox[nF][0] = i - 1; fox[nF][1] = j - 1; nF++; }
		}
		else if (same(w, "bush") && state == 0)
			field[i - 1][j - 1] = '*';
	}
	if (msg == "" && pos[0][0] < 0) msg = "ERROR: Rabbit was missing from input file.";
	if (msg == "" && pos[1][0] < 0) msg = "ERROR: Hole was missing from input file.";
	if (msg == "" && nF == 0) msg = "ERROR: No fox was in input file.";
	if (msg != "") ofs << msg << endl;
	return msg == "";
}

void tryCell(char field[MAXR][MAXC], int nR, int nC, int i, int j, int aim[2], double& record, int pick[2])
{
	if (i < 0 || j < 0 || i > nR - 1 || j > nC - 1) return;
	bool isAim = (i == aim[0] && j == aim[1]);
	if (field[i][j] != '.' && !isAim) return;
	double side[2] = { aim[0] - i, aim[1] - j };
	double len = sqrt(side[0] * side[0] + side[1] * side[1]);
	if (len < record) { record = len; pick[0] = i; pick[1] = j; }
}

bool hop(char field[MAXR][MAXC], int nR, int nC, int me[2], int aim[2], char letter)
{
	int i = me[0], j = me[1];
	int pick[2] = { i, j };
	double record = DBL_MAX;
	tryCell(field, nR, nC, i - 1, j, aim, record, pick);
	tryCell(field, nR, nC, i - 1, j + 1, aim, record, pick);
	tryCell(field, nR, nC, i, j + 1, aim, record, pick);
	tryCell(field, nR, nC, i + 1, j + 1, aim, record, pick);
	tryCell(field, nR, nC, i + 1, j, aim, record, pick);
	tryCell(field, nR, nC, i + 1, j - 1, aim, record, pick);
	tryCell(field, nR, nC, i, j - 1, aim, record, pick);
	tryCell(field, nR, nC, i - 1, j - 1, aim, record, pick);
	field[i][j] = '.';
	me[0] = pick[0];
	me[1] = pick[1];
	field[me[0]][me[1]] = letter;
	return me[0] == aim[0] && me[1] == aim[1];
}

int rabbitMove(char field[MAXR][MAXC], int nR, int nC, int pos[2][2])
{
	if (!hop(field, nR, nC, pos[0], pos[1], 'R')) return 0;
	field[pos[1][0]][pos[1][1]] = '#';
	return 1;
}

int foxMove(char field[MAXR][MAXC], int nR, int nC, int fox[MAXF][2], int nF, int prey[2])
{
	for (int k = 0; k < nF; k++)
		if (hop(field, nR, nC, fox[k], prey, 'F'))
		{
			field[prey[0]][prey[1]] = '@';
			return 2;
		}
	return 0;
}

void drawMap(ofstream& ofs, char field[MAXR][MAXC], int nR, int nC, int turn)
{
	ofs << "Step: " << turn << endl << "  ";
	for (int j = 1; j <= nC; j++) ofs << (j < 10 ? "  " : " ") << j;
	ofs << endl;
	for (int i = 1; i <= nR; i++)
	{
		ofs << i << (i < 10 ? " " : "");
		for (int j = 1; j <= nC; j++) ofs << "  " << field[i - 1][j - 1];
		ofs << endl;
	}
}

void rabbit(string inName, string outName)
{
	ifstream ifs(inName);
	ofstream ofs(outName);
	char field[MAXR][MAXC];
	int fox[MAXF][2];
	int pos[2][2] = { { -1, -1 }, { -1, -1 } };
	int nR = 0, nC = 0, nF = 0;
	if (!loadMap(ifs, ofs, field, nR, nC, pos, fox, nF)) return;

	int turn = 1;
	int over = 0;
	drawMap(ofs, field, nR, nC, turn++);
	do
	{
		over = rabbitMove(field, nR, nC, pos);
		if (over == 0) over = foxMove(field, nR, nC, fox, nF, pos[0]);
		drawMap(ofs, field, nR, nC, turn++);
	} while (over == 0);
	ofs << (over == 1 ? "Rabbit got away" : "Foxes got the rabbit") << endl;
}
