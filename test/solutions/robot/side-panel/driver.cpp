#include <iostream>
#include "game.h"
int main(int argc, char* argv[]) {
  if (argc < 2) {
    std::cout << "Need a map file." << std::endl;
    return 1;
  }
  std::ifstream file(argv[1]);
  std::string s;
  int rows, cols;
  if (!(file >> s >> rows >> cols >> s)) {
    std::cout << "Bad map file." << std::endl;
    return 1;
  }
  RobotGame* game = new RobotGame(rows, s.size());
  for (int r = 0; r < rows; r++) {
    if (r) file >> s;
    game->loadRow(r, &s[0]);
  }
  game->readRobot(file);
  game->play();
  delete game;
}
