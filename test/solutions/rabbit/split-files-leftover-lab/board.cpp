#include <iomanip>
#include "rabbit.h"

/* spots has rabbit row, rabbit col, hole row, hole col */
std::string readWorld(std::istream& file, char board[][WIDTH], int& height, int& width, int foxes[][2], int& nFoxes, int spots[4]) {
  std::string label, problem;
  bool sawRabbit = false;
  bool sawHole = false;
  file >> label >> height >> label >> width;
  if (height < 1 || height > HEIGHT || width < 1 || width > WIDTH)
    return "Row or Column in input file was illegal.";
  for (int y = 0; y < height; ++y)
    for (int x = 0; x < width; ++x)
      board[y][x] = BLANK;

  int y = 0, x = 0;
  file >> label >> y >> x;
  while (file && problem.empty()) {
    bool legal = y > 0 && y <= height && x > 0 && x <= width;
    bool vacant = legal && board[y - 1][x - 1] == BLANK;
    if (label == "RABBIT") {
      sawRabbit = true;
      if (!legal) problem = "Rabbit was placed off of board during loading.";
      else if (!vacant) problem = "Board was not empty where rabbit was placed.";
      else { board[y - 1][x - 1] = RABBIT; spots[0] = y - 1; spots[1] = x - 1; }
    } else if (label == "HOLE") {
      sawHole = true;
      if (!legal) problem = "Hole was placed off of board during loading.";
      else if (!vacant) problem = "Board was not empty where hole was placed.";
      else { board[y - 1][x - 1] = HOLE; spots[2] = y - 1; spots[3] = x - 1; }
    } else if (label == "FOX" && vacant && nFoxes < NUM_FOXES) {
      board[y - 1][x - 1] = FOX;
      foxes[nFoxes][0] = y - 1;
      foxes[nFoxes][1] = x - 1;
      ++nFoxes;
    } else if (label == "BUSH" && vacant) {
      board[y - 1][x - 1] = BUSH;
    }
    file >> label >> y >> x;
  }
  if (!problem.empty()) return problem;
  if (!sawRabbit) return "Rabbit was missing from input file.";
  if (!sawHole) return "Hole was missing from input file.";
  if (nFoxes < 1) return "No fox was in input file.";
  return problem;
}

void showWorld(std::ostream& file, const char board[][WIDTH], int height, int width) {
  file << std::left << std::setw(4) << " ";
  for (int x = 0; x < width; ++x) file << std::setw(4) << x + 1;
  file << '\n';
  for (int y = 0; y < height; ++y) {
    file << std::setw(4) << y + 1;
    for (int x = 0; x < width; ++x) file << std::setw(4) << board[y][x];
    file << '\n';
  }
  file << '\n';
}
