#include <algorithm>
#include <cmath>
#include <fstream>
#include <iostream>
#include <sstream>
#include <string>
#include <vector>
using namespace std;

enum Direction { N, NE, E, SE, S, SW, W, NW };

class RobotGame
{
public:
    RobotGame(int rows, int columns);
    ~RobotGame();
    void loadRow(int row, char* pRowString);
    void DisplayGameBoard();
    int moveRobot(int spaces);
    void rotateRobot(float degrees);
    void play();
    void pickup();
    void place(int row, int col, string d);
    vector<string> commands;

private:
    char** m_pBoard;
    int numRows, numCols;
    int myRow = 0, myCol = 0;
    Direction dir = N;
    int goldOnMap = 0, diamondsOnMap = 0;
    int myGold = 0, myDiamonds = 0;
};

RobotGame::RobotGame(int rows, int columns)
{
    numRows = rows;
    numCols = columns;
    m_pBoard = new char*[rows];
    for (int i = 0; i < rows; ++i)
    {
        m_pBoard[i] = new char[columns];
        fill(m_pBoard[i], m_pBoard[i] + columns, '.');
    }
}

RobotGame::~RobotGame()
{
    for (int i = 0; i < numRows; ++i)
        delete[] m_pBoard[i];
    delete[] m_pBoard;
}

void RobotGame::loadRow(int row, char* pRowString)
{
    for (int i = 0; i < numCols && pRowString[i]; ++i)
    {
        if (pRowString[i] == 'G') { m_pBoard[row][i] = 'G'; goldOnMap++; }
        if (pRowString[i] == 'D') { m_pBoard[row][i] = 'D'; diamondsOnMap++; }
    }
}

void RobotGame::place(int row, int col, string d)
{
    myRow = row;
    myCol = col;
    transform(d.begin(), d.end(), d.begin(), ::toupper);
    if (d == "NORTH") dir = N;
    else if (d == "NORTHEAST") dir = NE;
    else if (d == "EAST") dir = E;
    else if (d == "SOUTHEAST") dir = SE;
    else if (d == "SOUTH") dir = S;
    else if (d == "SOUTHWEST") dir = SW;
    else if (d == "WEST") dir = W;
    else dir = NW;
}

void RobotGame::DisplayGameBoard()
{
    string arrows = "^/>\\v/<\\"; // the robot points where it is going
    cout << string(numCols + 2, '#') << endl;
    for (int i = 0; i < numRows; ++i)
    {
        string s(m_pBoard[i], numCols);
        if (i == myRow) s[myCol] = arrows[dir];
        cout << '#' << s << '#' << endl;
    }
    cout << string(numCols + 2, '#') << endl;
    cout << "Gold: " << myGold << " taken, " << goldOnMap << " left. ";
    cout << "Diamonds: " << myDiamonds << " taken, " << diamondsOnMap << " left." << endl;
}

int RobotGame::moveRobot(int spaces)
{
    int down = (dir == SE || dir == S || dir == SW) - (dir == NE || dir == N || dir == NW);
    int right = (dir == NE || dir == E || dir == SE) - (dir == NW || dir == W || dir == SW);
    // try the whole move, then shorter and shorter ones until one fits
    int go = spaces;
    while (myRow + down * go < 0 || myRow + down * go >= numRows ||
           myCol + right * go < 0 || myCol + right * go >= numCols)
    {
        if (go == 0) break;
        go += (go > 0) ? -1 : 1;
    }
    myRow += down * go;
    myCol += right * go;
    return abs(go);
}

void RobotGame::rotateRobot(float degrees)
{
    float steps = degrees / 45.0f;
    if (steps != floor(steps)) return;
    dir = Direction((dir + (int)steps % 8 + 8) % 8);
}

void RobotGame::pickup()
{
    char& here = m_pBoard[myRow][myCol];
    if (here == 'G') { myGold++; goldOnMap--; cout << "Found gold!" << endl; }
    else if (here == 'D') { myDiamonds++; diamondsOnMap--; cout << "Found a diamond!" << endl; }
    here = '.';
}

void RobotGame::play()
{
    for (size_t i = 0; i < commands.size(); ++i)
    {
        istringstream words(commands[i]);
        string name;
        float value = 0;
        words >> name >> value;
        transform(name.begin(), name.end(), name.begin(), ::toupper);
        if (name == "") continue;
        else if (name == "MOVE")
        {
            if (moveRobot((int)value) < abs((int)value)) cerr << "ERROR: Ouch! That is the edge of the map." << endl;
            DisplayGameBoard();
        }
        else if (name == "ROTATE") rotateRobot(value);
        else if (name == "PICKUP")
        {
            pickup();
            if (goldOnMap == 0 && diamondsOnMap == 0) { cout << "The map is empty, you win!" << endl; break; }
        }
        else if (name == "QUIT") break;
        else cerr << "ERROR: I don't know how to " << name << endl;
    }
    cout << endl << "Results" << endl;
    DisplayGameBoard();
}

int main(int argc, char* argv[])
{
    if (argc < 2) { cerr << "No input file given" << endl; return -1; }
    ifstream fin(argv[1]);
    if (!fin.is_open()) { cerr << "File not found" << endl; return -1; }
    string s, facing;
    int a = 0, b = 0;
    fin >> s >> a >> b;
    RobotGame game(a, b);
    for (int i = 0; i < a; ++i)
    {
        fin >> s;
        game.loadRow(i, (char*)s.c_str());
    }
    fin >> s >> a >> b >> facing;
    game.place(a, b, facing);
    while (getline(fin, s)) game.commands.push_back(s);
    game.play();
    return 0;
}
