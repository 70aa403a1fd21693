// Homework 5 - shows the board at the start and at the end
#include <iostream>
#include <fstream>
#include <string>
#include <vector>
#include <algorithm>
#include <cmath>
#include <cstdlib>
#include <cstring>
using namespace std;

class RobotGame {
private:
  char **m_pBoard;
  int h, w, xPos, yPos, dx, dy;
  int gold, diamond, goldLeft, diamondLeft;
public:
  vector<string> commands;

  RobotGame(int rows, int columns) {
    h = rows; w = columns;
    xPos = yPos = dx = dy = 0;
    gold = diamond = goldLeft = diamondLeft = 0;
    m_pBoard = new char*[rows];
    for (int i = 0; i < rows; i++) m_pBoard[i] = new char[columns + 1]();
  }
  ~RobotGame() {
    for (int i = 0; i < h; i++) delete[] m_pBoard[i];
    delete[] m_pBoard;
  }
  void loadRow(int row, char* pRowString) {
    strncpy(m_pBoard[row], pRowString, w);
    goldLeft += count(m_pBoard[row], m_pBoard[row] + w, 'G');
    diamondLeft += count(m_pBoard[row], m_pBoard[row] + w, 'D');
  }
  void start(int x, int y, string dir) {
    xPos = x; yPos = y;
    if (dir.find("NORTH") != string::npos) dy = -1;
    if (dir.find("SOUTH") != string::npos) dy = 1;
    if (dir.find("EAST") != string::npos) dx = 1;
    if (dir.find("WEST") != string::npos) dx = -1;
  }
  string facing() {
    return string(dy < 0 ? "North" : dy > 0 ? "South" : "") + (dx > 0 ? "East" : dx < 0 ? "West" : "");
  }
  void DisplayGameBoard() {
    cout << "Board is:" << endl;
    for (int j = 0; j < w; j++) cout << "\t" << j;
    cout << endl;
    for (int i = 0; i < h; i++) {
      cout << i << " |";
      for (int j = 0; j < w; j++) cout << "\t" << (i == yPos && j == xPos ? 'R' : m_pBoard[i][j]);
      cout << endl;
    }
    cout << "Diamonds Left: " << diamondLeft << ", Diamonds Picked Up: " << diamond << ", Gold Left: " << goldLeft << ", Gold Picked Up: " << gold << endl;
  }
  int moveRobot(int spaces) {
    int sign = spaces < 0 ? -1 : 1, n = 0;
    for (; n < spaces * sign; n++) {
      int nx = xPos + dx * sign, ny = yPos + dy * sign;
      if (nx < 0 || nx >= w || ny < 0 || ny >= h) break;
      xPos = nx; yPos = ny;
    }
    return n;
  }
  void rotateRobot(float degrees) {
    if (fmod(degrees, 45) != 0) { cout << "Can not rotate by " << degrees << endl; return; }
    int turns = ((int)(degrees / 45) % 8 + 8) % 8;
    for (int i = 0; i < turns; i++) {
      int a = dx - dy, b = dx + dy;
      dx = (a > 0) - (a < 0); dy = (b > 0) - (b < 0);
    }
    cout << "Command Rotate " << degrees << ". Now facing " << facing() << "." << endl;
  }
  void pickup() {
    cout << "Command Pickup at location (" << xPos << "," << yPos << ")." << endl;
    char item = m_pBoard[yPos][xPos];
    if (item == 'G') { gold++; goldLeft--; }
    else if (item == 'D') { diamond++; diamondLeft--; }
    else cout << "Nothing to pickup." << endl;
    m_pBoard[yPos][xPos] = '_';
  }
  void play() {
    cout << "Robot is facing " << facing() << " at (" << xPos << "," << yPos << ")." << endl;
    DisplayGameBoard();
    for (size_t i = 0; i < commands.size(); i++) {
      size_t gap = commands[i].find_first_of(" \t\r");
      string name = commands[i].substr(0, gap), arg = gap == string::npos ? "" : commands[i].substr(gap + 1);
      if (name == "MOVE") {
        int want = atoi(arg.c_str());
        cout << "Command Move " << want << " to the " << facing() << "." << endl;
        int got = moveRobot(want);
        if (got < abs(want)) cout << "ERROR - only able to move " << got << " spaces." << endl;
      }
      else if (name == "ROTATE") rotateRobot(atof(arg.c_str()));
      else if (name == "PICKUP") { pickup(); if (goldLeft == 0 && diamondLeft == 0) break; }
      else if (name == "QUIT") break;
      else cout << "Invalid command: " << name << endl;
    }
    DisplayGameBoard();
    cout << "Total gold: " << gold << endl << "Total diamonds: " << diamond << endl << "Goodbye" << endl;
  }
};

string up(string s) { transform(s.begin(), s.end(), s.begin(), ::toupper); return s; }

int main(int argc, char** argv) {
  if (argc < 2) { cerr << "Error: missing file argument" << endl; return 1; }
  ifstream f(argv[1]);
  if (!f.good()) { cerr << "Error: cannot read file" << endl; return 1; }
  cout << "Loading " << argv[1] << "..." << endl;
  string s; int n, m, x, y;
  f >> s >> n >> m;
  RobotGame g(n, m);
  for (int i = 0; i < n; i++) { f >> s; s = up(s); g.loadRow(i, &s[0]); }
  f >> s >> x >> y >> s;
  g.start(x, y, up(s));
  while (getline(f >> ws, s)) g.commands.push_back(up(s));
  g.play();
}
