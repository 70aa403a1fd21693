#include "rabbit.h"

void loadBoard(char board[50][50], int foxes[25][2]) {}
void moveRabbit(char board[50][50]) {}
void moveFoxes(char board[50][50], int foxes[25][2]) {}
void displayBoard(char board[50][50]) {}

void rabbit(std::string input, std::string output) {
  char board[50][50];
  int foxes[25][2];
  loadBoard(board, foxes);
  moveRabbit(board);
  moveFoxes(board, foxes);
  displayBoard(board);
}
