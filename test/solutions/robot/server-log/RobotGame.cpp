// Every line is a log record, like the ones at my summer job.
#include <Windows.h>
#include <iostream>
#include <iomanip>
#include <fstream>
#include <string>
using namespace std;

#define VERBOSE 1
int g_seq = 0;
ostream& rec(const char* level) {
	return cout << setfill('0') << setw(4) << ++g_seq << " [" << level << "] ";
}

class RobotGame {
public:
	RobotGame(int rows, int columns);
	~RobotGame();
	void loadRow(int row, char* pRowString);
	void DisplayGameBoard();
	int moveRobot(int spaces);
	void rotateRobot(float degrees);
	void play();
	void pickup();
	ifstream* pIn;
private:
	char** m_pBoard;
	int m_iRows, m_iCols, m_iRow, m_iCol, m_iDir, m_iGold, m_iDia, m_iGoldLeft, m_iDiaLeft;
};

RobotGame::RobotGame(int rows, int columns) : pIn(NULL), m_iRows(rows), m_iCols(columns), m_iRow(0), m_iCol(0), m_iDir(0),
	m_iGold(0), m_iDia(0), m_iGoldLeft(0), m_iDiaLeft(0) {
	m_pBoard = new char*[rows];
	for (int i = 0; i < rows; i++) m_pBoard[i] = new char[columns + 1]();
	if (VERBOSE) rec("DEBUG") << "allocated " << rows << "x" << columns << endl;
}
RobotGame::~RobotGame() {
	for (int i = 0; i < m_iRows; i++) delete[] m_pBoard[i];
	delete[] m_pBoard;
	if (VERBOSE) rec("DEBUG") << "board freed" << endl;
}
void RobotGame::loadRow(int row, char* pRowString) {
	if (VERBOSE) rec("DEBUG") << "loadRow(" << row << ", \"" << pRowString << "\")" << endl;
	for (int j = 0; j < m_iCols; j++) {
		m_pBoard[row][j] = toupper(pRowString[j]);
		if (m_pBoard[row][j] == 'G') m_iGoldLeft++;
		if (m_pBoard[row][j] == 'D') m_iDiaLeft++;
	}
}
void RobotGame::DisplayGameBoard() {
	for (int i = 0; i < m_iRows; i++) {
		string s = m_pBoard[i];
		if (i == m_iRow) s[m_iCol] = '@';
		rec("BOARD") << s << (i == m_iRow ? "   <-- robot" : "") << endl;
	}
	rec("STATE") << "gold_taken=" << m_iGold << " gold_left=" << m_iGoldLeft << " diamonds_taken=" << m_iDia << " diamonds_left=" << m_iDiaLeft << " heading=" << m_iDir * 45 << endl;
}
int RobotGame::moveRobot(int spaces) {
	int dr = (m_iDir >= 3 && m_iDir <= 5) - (m_iDir == 7 || m_iDir <= 1);
	int dc = (m_iDir >= 1 && m_iDir <= 3) - (m_iDir >= 5);
	if (spaces < 0) { dr = -dr; dc = -dc; }
	int iMoved = 0;
	for (; iMoved < abs(spaces); iMoved++) {
		bool bOk = m_iRow + dr >= 0 && m_iRow + dr < m_iRows && m_iCol + dc >= 0 && m_iCol + dc < m_iCols;
		if (VERBOSE) rec("DEBUG") << "edge check " << m_iRow + dr << "," << m_iCol + dc << " ok=" << bOk << endl;
		if (!bOk) break;
		m_iRow += dr; m_iCol += dc;
	}
	return iMoved;
}
void RobotGame::rotateRobot(float degrees) {
	if (fmod(degrees, 45.0f) != 0.0f) { rec("WARN ") << "E_BAD_ANGLE " << degrees << endl; return; }
	m_iDir = (m_iDir + (int)(degrees / 45.0f) % 8 + 8) % 8;
}
void RobotGame::pickup() {
	char c = m_pBoard[m_iRow][m_iCol];
	if (VERBOSE) rec("DEBUG") << "cell='" << c << "'" << endl;
	if (c == 'G') { m_iGold++; m_iGoldLeft--; }
	if (c == 'D') { m_iDia++; m_iDiaLeft--; }
	m_pBoard[m_iRow][m_iCol] = '_';
}
void RobotGame::play() {
	const char* names[] = { "NORTH", "NORTHEAST", "EAST", "SOUTHEAST", "SOUTH", "SOUTHWEST", "WEST", "NORTHWEST" };
	string w, arg;
	*pIn >> w >> m_iRow >> m_iCol >> w;
	for (int i = 0; i < 8; i++) if (!_strcmpi(names[i], w.c_str())) m_iDir = i;
	DisplayGameBoard();
	BOOL bRun = TRUE;
	while (bRun && *pIn >> w) {
		getline(*pIn, arg);
		rec("INFO ") << "exec " << w << arg << endl;
		if (!_strcmpi(w.c_str(), "MOVE")) { int n = atoi(arg.c_str()); if (moveRobot(n) < abs(n)) rec("ERROR") << "E_HIT_EDGE" << endl; }
		else if (!_strcmpi(w.c_str(), "ROTATE")) rotateRobot((float)atof(arg.c_str()));
		else if (!_strcmpi(w.c_str(), "PICKUP")) { pickup(); if (!m_iGoldLeft && !m_iDiaLeft) bRun = FALSE; }
		else if (!_strcmpi(w.c_str(), "QUIT")) bRun = FALSE;
		else rec("ERROR") << "E_UNKNOWN_COMMAND " << w << endl;
		DisplayGameBoard();
	}
	rec("INFO ") << "result {\"picked_up\": {\"gold\": " << m_iGold << ", \"diamonds\": " << m_iDia << "}, \"left\": {\"gold\": " << m_iGoldLeft << ", \"diamonds\": " << m_iDiaLeft << "}}" << endl;
}

int main(int argc, char* argv[]) {
	if (argc < 2) { rec("FATAL") << "no file name given" << endl; return 1; }
	ifstream in(argv[1]);
	if (!in) { rec("FATAL") << "cannot open " << argv[1] << endl; return 1; }
	string s;
	int n, m;
	in >> s >> n >> m;
	RobotGame game(n, m);
	for (int i = 0; i < n; i++) { in >> s; game.loadRow(i, &s[0]); }
	game.pIn = &in;
	game.play();
	return 0;
}
