// Takes the other reading of everything open: ROBOT is column first, errors have their own words, a bad angle
// is skipped in silence, a map without items ends at once, and input without QUIT just stops.
#include "RobotGame.h"

#include <algorithm>
#include <cmath>
#include <iomanip>
using namespace std;

static string nameOf(int heading) {
  switch (heading) {
    case 0: return "NORTH";
    case 45: return "NORTHEAST";
    case 90: return "EAST";
    case 135: return "SOUTHEAST";
    case 180: return "SOUTH";
    case 225: return "SOUTHWEST";
    case 270: return "WEST";
    case 315: return "NORTHWEST";
  }
  return "?";
}

RobotGame::RobotGame(int rows, int columns) : m_pBoard(rows), height(rows), width(columns) {}

RobotGame::~RobotGame() { m_pBoard.clear(); }

void RobotGame::loadRow(int row, char* pRowString) { grid[row] = pRowString; }

void RobotGame::place(int column, int row, string direction) {
  x = column;
  y = row;
  while (heading < 315 && nameOf(heading) != direction) heading += 45;
  cout << "Robot is facing " << direction << " at position " << y << ", " << x << "." << endl;
}

int RobotGame::left(char item) {
  int total = 0;
  for (const string& row : grid) total += count(row.begin(), row.end(), item);
  return total;
}

void RobotGame::DisplayGameBoard() {
  cout << endl << "Board is:" << endl << "  ";
  for (int c = 0; c < width; c++) cout << c;
  cout << endl;
  for (int r = 0; r < height; r++) {
    cout << r << "|";
    for (int c = 0; c < width; c++) cout << (r == y && c == x ? 'R' : grid[r][c]);
    cout << endl;
  }
  cout << "Gold Left: " << left('G') << ",\tGold Picked Up: " << gold << "," << endl;
  cout << "Diamonds Left: " << left('D') << ",\tDiamonds Picked Up: " << diamonds << endl << endl;
}

int RobotGame::moveRobot(int spaces) {
  string name = nameOf(heading);
  int dy = name.find("NORTH") == 0 ? -1 : name.find("SOUTH") == 0 ? 1 : 0;
  int dx = name.find("EAST") != string::npos ? 1 : name.find("WEST") != string::npos ? -1 : 0;
  if (spaces < 0) dx = -dx, dy = -dy;
  int done = 0;
  for (; done < abs(spaces); done++) {
    if (x + dx < 0 || x + dx >= width || y + dy < 0 || y + dy >= height) return done;
    x += dx;
    y += dy;
  }
  return done;
}

void RobotGame::rotateRobot(float degrees) {
  cout << "Command Rotate " << fixed << setprecision(1) << degrees << " from " << nameOf(heading) << ".  ";
  heading += (int)degrees;
  while (heading < 0) heading += 360;
  while (heading >= 360) heading -= 360;
  cout << "Now facing " << nameOf(heading) << "." << endl;
}

void RobotGame::pickup() {
  cout << "Command Pickup at location " << y << ", " << x << "." << endl;
  if (grid[y][x] == 'G') gold++;
  else if (grid[y][x] == 'D') diamonds++;
  else cout << "Nothing to pickup." << endl;
  grid[y][x] = '_';
}

void RobotGame::results() {
  cout << "You picked up " << gold << " Gold and " << diamonds << " Diamonds." << endl;
  cout << "Thanks for playing" << endl;
}

void RobotGame::play() { play(cin, true); }

void RobotGame::play(istream& in, bool prompt) {
  string word, rest;
  while (left('G') + left('D') > 0) {
    if (prompt) cout << "Enter a command (the robot stops when it hits a wall) > ";
    if (!(in >> word)) return;
    transform(word.begin(), word.end(), word.begin(), ::toupper);
    if (word == "MOVE") {
      int spaces = 0;
      in >> spaces;
      int done = moveRobot(spaces);
      if (done < abs(spaces)) cout << "Ouch! That is as far as it goes." << endl;
      cout << "Command Move " << (spaces < 0 ? "backward " : "forward ") << done << " spaces to the "
           << nameOf(heading) << "." << endl;
    } else if (word == "ROTATE") {
      float degrees = 0;
      in >> degrees;
      if (fmod(degrees, 45.0f) != 0) continue;
      rotateRobot(degrees);
    } else if (word == "PICKUP") {
      pickup();
    } else if (word == "QUIT") {
      cout << "Command is Quit." << endl;
      results();
      DisplayGameBoard();
      return;
    } else {
      cout << "Unknown command: " << word << endl;
      getline(in, rest);
    }
    DisplayGameBoard();
  }
  cout << "Everything is collected!" << endl;
  results();
}
