#include <fstream>
#include <iostream>
#include <memory>
#include "../include/robot_game.h"

int main(int argc, char** argv) {
  if (argc < 2) { std::cerr << "[error] expected a map file" << std::endl; return 1; }
  std::ifstream map(argv[1]);
  if (!map) { std::cerr << "[error] can't open " << argv[1] << std::endl; return 1; }
  std::string type, text;
  Point size = {1, 1}, start = {0, 0};
  map >> type >> size.row >> size.col;
  std::unique_ptr<RobotGame> game(new RobotGame(size.row, size.col));
  for (int i = 0; i < size.row; ++i) {
    map >> text;
    game->loadRow(i, const_cast<char*>(text.c_str()));
  }
  map >> text >> start.row >> start.col >> text;
  game->init(start, text.c_str(), type.size() > 3 ? &std::cin : &map);
  game->play();
}
