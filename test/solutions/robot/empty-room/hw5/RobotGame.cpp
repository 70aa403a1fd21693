#include "RobotGame.h"
#include <cmath>
#include <cstdlib>

string up(string s)
{
    for (size_t i = 0; i < s.size(); i++)
        if (s[i] >= 'a' && s[i] <= 'z') s[i] -= 32;
    return s;
}
RobotGame::RobotGame(int rows, int columns)
{
    nr = rows; nc = columns;
    rr = rc = dir = g = d = gLeft = dLeft = 0;
    src = &cin;
    m_pBoard = new char*[nr];
    for (int i = 0; i < nr; i++)
    {
        m_pBoard[i] = new char[nc];
        for (int j = 0; j < nc; j++) m_pBoard[i][j] = ' ';
    }
}
RobotGame::~RobotGame()
{
    for (int i = 0; i < nr; i++) delete[] m_pBoard[i];
    delete[] m_pBoard;
}
void RobotGame::loadRow(int row, char* pRowString)
{
    for (int j = 0; j < nc; j++)
    {
        if (pRowString[j] == 'G') { m_pBoard[row][j] = 'G'; gLeft++; }
        if (pRowString[j] == 'D') { m_pBoard[row][j] = 'D'; dLeft++; }
    }
}
void RobotGame::start(istream& file, bool typing)
{
    string names[] = {"NORTH","NORTHEAST","EAST","SOUTHEAST","SOUTH","SOUTHWEST","WEST","NORTHWEST"};
    string w;
    file >> w >> rr >> rc >> w;
    for (int i = 0; i < 8; i++) if (up(w) == names[i]) dir = i;
    if (!typing) src = &file;
}
void RobotGame::DisplayGameBoard()
{
    cout << string(nc + 2, '#') << endl;
    for (int i = 0; i < nr; i++)
    {
        cout << '#';
        for (int j = 0; j < nc; j++) cout << (i == rr && j == rc ? 'R' : m_pBoard[i][j]);
        cout << '#' << endl;
    }
    cout << string(nc + 2, '#') << endl;
    cout << "Picked up - Gold: " << g << " Diamonds: " << d << endl;
    cout << "Left behind - Gold: " << gLeft << " Diamonds: " << dLeft << endl;
}
int RobotGame::moveRobot(int spaces)
{
    int v = 0, h = 0, went = 0;
    if (dir == 7 || dir == 0 || dir == 1) v = -1;
    if (dir == 3 || dir == 4 || dir == 5) v = 1;
    if (dir == 1 || dir == 2 || dir == 3) h = 1;
    if (dir == 5 || dir == 6 || dir == 7) h = -1;
    if (spaces < 0) { v *= -1; h *= -1; }
    for (; went < abs(spaces); went++)
    {
        if (rr + v < 0 || rr + v == nr || rc + h < 0 || rc + h == nc)
        {
            cout << "ERROR: wall!" << endl;
            break;
        }
        rr += v; rc += h;
    }
    return went;
}
void RobotGame::rotateRobot(float degrees)
{
    if (fmod(degrees, 45.0) != 0) { cout << "ERROR: can't rotate by " << degrees << endl; return; }
    for (float a = degrees; a > 0; a -= 45) dir = (dir + 1) % 8;
    for (float a = degrees; a < 0; a += 45) dir = (dir + 7) % 8;
}
void RobotGame::pickup()
{
    if (m_pBoard[rr][rc] == 'G') { g++; gLeft--; }
    if (m_pBoard[rr][rc] == 'D') { d++; dLeft--; }
    m_pBoard[rr][rc] = ' ';
}
void RobotGame::play()
{
    string w, junk;
    DisplayGameBoard();
    while (gLeft + dLeft > 0 || g + d == 0)
    {
        if (src == &cin) cout << "What now? (move/rotate/pickup/quit): ";
        if (!(*src >> w)) break;
        w = up(w);
        if (w == "QUIT") break;
        if (w == "MOVE")
        {
            int n = 0;
            *src >> n;
            int went = moveRobot(n);
            if (went < abs(n)) cout << "ERROR: The robot hit a wall and only moved " << went << " spaces." << endl;
        }
        else if (w == "ROTATE") { float a = 0; *src >> a; rotateRobot(a); }
        else if (w == "PICKUP") pickup();
        else cout << "ERROR: " << w << " is not recognized." << endl;
        src->clear();
        getline(*src, junk);
        DisplayGameBoard();
    }
    cout << "The end. " << g << " gold and " << d << " diamonds were picked up, " << gLeft + dLeft << " items were not." << endl;
}
