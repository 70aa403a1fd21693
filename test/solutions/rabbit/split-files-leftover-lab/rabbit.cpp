#include "rabbit.h"

void rabbit(std::string input, std::string output) {
  std::ifstream source(input);
  std::ofstream result(output);
  char board[HEIGHT][WIDTH];
  int foxes[NUM_FOXES][2], spots[4] = {0};
  int height = 0, width = 0, nFoxes = 0;
  std::string why = readWorld(source, board, height, width, foxes, nFoxes, spots);
  if (!why.empty()) {
    result << "ERROR: " << why;
    return;
  }
  bool safe = false, dead = false;
  for (int step = 1; true; ++step) {
    result << "Step: " << step << '\n';
    showWorld(result, board, height, width);
    if (safe || dead) break;
    safe = rabbitTurn(board, height, width, spots);
    if (!safe) dead = foxesTurn(board, height, width, foxes, nFoxes, spots);
  }
  result << (safe ? "Rabbit got away" : "Foxes got the rabbit");
}
