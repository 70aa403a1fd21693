#include "game.h"
#include <algorithm>
#include <cmath>
#include <iostream>
using namespace std;

RobotGame::RobotGame(int rows, int columns) {
  size_ = {rows, columns};
  m_pBoard = new char*[rows];
  m_pBoard[0] = new char[rows * columns];
  fill(m_pBoard[0], m_pBoard[0] + rows * columns, '_');
  for (int r = 1; r < rows; r++) m_pBoard[r] = m_pBoard[0] + r * columns;
}
RobotGame::~RobotGame() {
  delete[] m_pBoard[0];
  delete[] m_pBoard;
}
void RobotGame::loadRow(int row, char* pRowString) {
  for (int c = 0; c < size_.col; c++) {
    char ch = toupper(pRowString[c]);
    m_pBoard[row][c] = ch;
    if (ch == 'G' || ch == 'D') left_[ch == 'D']++;
  }
}
void RobotGame::readRobot(ifstream& file) {
  string w;
  file >> w >> pos_.row >> pos_.col >> w;
  transform(w.begin(), w.end(), w.begin(), ::toupper);
  if (w.find("NORTH") != string::npos) dir_.row = -1;
  if (w.find("SOUTH") != string::npos) dir_.row = 1;
  if (w.find("EAST") != string::npos) dir_.col = 1;
  if (w.find("WEST") != string::npos) dir_.col = -1;
  file_ = &file;
}
void RobotGame::DisplayGameBoard() {
  string panel[5] = {"Turn " + to_string(turns_) + "   Score " + to_string(have_[0] * 10 + have_[1] * 50),
                     "Gold collected:     " + to_string(have_[0]), "Diamonds collected: " + to_string(have_[1]),
                     "Gold remaining:     " + to_string(left_[0]), "Diamonds remaining: " + to_string(left_[1])};
  for (int r = 0; r < max(size_.row, 5); r++) {
    for (int c = 0; c < size_.col; c++) {
      if (r >= size_.row) cout << "  ";
      else if (r == pos_.row && c == pos_.col) cout << "R ";
      else cout << m_pBoard[r][c] << ' ';
    }
    if (r < 5) cout << "   || " << panel[r];
    cout << endl;
  }
  cout << endl;
}
bool RobotGame::inside(Vec p) {
  return p.row >= 0 && p.col >= 0 && p.row < size_.row && p.col < size_.col;
}
int RobotGame::moveRobot(int spaces) {
  int sign = spaces < 0 ? -1 : 1;
  int done = 0;  // negative when backing up
  while (done != spaces) {
    Vec next = {pos_.row + sign * dir_.row, pos_.col + sign * dir_.col};
    if (!inside(next)) break;
    pos_ = next;
    done += sign;
  }
  return done;
}
void RobotGame::rotateRobot(float degrees) {
  if (fmod(degrees, 45.0) != 0.0) {
    cout << "[skip] " << degrees << " is not a legal turn" << endl;
    return;
  }
  int clicks = ((int)(degrees / 45) % 8 + 8) % 8;
  while (clicks--) {
    Vec d = {dir_.row + dir_.col, dir_.col - dir_.row};
    dir_ = {(d.row > 0) - (d.row < 0), (d.col > 0) - (d.col < 0)};
  }
}
void RobotGame::pickup() {
  char ch = m_pBoard[pos_.row][pos_.col];
  if (ch == '_') return;
  have_[ch == 'D']++;
  left_[ch == 'D']--;
  m_pBoard[pos_.row][pos_.col] = '_';
  cout << (ch == 'D' ? "+50" : "+10") << " points" << endl;
}
void RobotGame::play() {
  DisplayGameBoard();
  string w, rest;
  bool over = false;
  while (!over && *file_ >> w) {
    getline(*file_, rest);
    transform(w.begin(), w.end(), w.begin(), ::toupper);
    turns_++;
    if (w == "MOVE") {
      int want = atoi(rest.c_str());
      int got = moveRobot(want);
      if (got != want) cout << "[error] only managed " << got << " of " << want << " spaces" << endl;
    } else if (w == "ROTATE") {
      rotateRobot(atof(rest.c_str()));
    } else if (w == "PICKUP") {
      pickup();
      over = left_[0] + left_[1] == 0 && have_[0] + have_[1] > 0;
    } else if (w == "QUIT") {
      over = true;
    } else {
      cout << "[error] what is " << w << "?" << endl;
    }
    DisplayGameBoard();
  }
  cout << "Final score " << have_[0] * 10 + have_[1] * 50 << " in " << turns_ << " turns (gold is worth 10, diamonds 50)" << endl;
}
