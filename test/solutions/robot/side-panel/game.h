#pragma once
#include <fstream>
#include <string>
struct Vec { int row; int col; };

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
  void readRobot(std::ifstream& file);

 private:
  bool inside(Vec p);
  char** m_pBoard;
  std::ifstream* file_ = nullptr;
  Vec size_, pos_{0, 0}, dir_{0, 0};
  int left_[2] = {0, 0};  // 0 gold, 1 diamonds
  int have_[2] = {0, 0};
  int turns_ = 0;
};
