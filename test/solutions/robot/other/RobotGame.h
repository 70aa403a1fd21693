#pragma once
#include <iostream>
#include <string>
#include <vector>

class RobotGame {
 public:
  RobotGame(int rows, int columns);
  ~RobotGame();
  void loadRow(int row, char* pRowString);
  void place(int column, int row, std::string direction);
  void DisplayGameBoard();
  int moveRobot(int spaces);
  void rotateRobot(float degrees);
  void pickup();
  void play();
  void play(std::istream& in, bool prompt);

 private:
  int left(char item);
  void results();

  std::vector<std::string> m_pBoard;
  std::vector<std::string>& grid = m_pBoard;
  int height, width, x = -1, y = -1, heading = 0, gold = 0, diamonds = 0;
};
