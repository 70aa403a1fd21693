#include "rabbit.h"

const int AROUND[8][2] = {{-1,0},{-1,1},{0,1},{1,1},{1,0},{1,-1},{0,-1},{-1,-1}};

// dont need the square root just to compare
int gap(int dy, int dx) { return dy * dy + dx * dx; }

bool rabbitTurn(char board[][WIDTH], int height, int width, int spots[4]) {
  int toY = spots[0], toX = spots[1];
  int smallest = gap(toY - spots[2], toX - spots[3]);
  for (int i = 0; i < 8; ++i) {
    int y = spots[0] + AROUND[i][0], x = spots[1] + AROUND[i][1];
    if (y < 0 || y >= height || x < 0 || x >= width) continue;
    if (board[y][x] == BUSH || board[y][x] == FOX) continue;
    int g = gap(y - spots[2], x - spots[3]);
    if (g < smallest) { smallest = g; toY = y; toX = x; }
  }
  board[spots[0]][spots[1]] = BLANK;
  spots[0] = toY;
  spots[1] = toX;
  board[toY][toX] = (smallest == 0) ? OUT : RABBIT;
  return smallest == 0;
}

bool foxesTurn(char board[][WIDTH], int height, int width, int foxes[][2], int nFoxes, const int spots[4]) {
  bool caught = false;
  for (int f = 0; f < nFoxes && !caught; ++f) {
    int toY = foxes[f][0], toX = foxes[f][1];
    int nearest = gap(toY - spots[0], toX - spots[1]);
    for (int i = 0; i < 8; ++i) {
      int fy = foxes[f][0] + AROUND[i][0], fx = foxes[f][1] + AROUND[i][1];
      if (fy < 0 || fy >= height || fx < 0 || fx >= width) continue;
      if (board[fy][fx] == BUSH || board[fy][fx] == FOX || board[fy][fx] == HOLE) continue;
      int g = gap(fy - spots[0], fx - spots[1]);
      if (g < nearest) { nearest = g; toY = fy; toX = fx; }
    }
    board[foxes[f][0]][foxes[f][1]] = BLANK;
    foxes[f][0] = toY;
    foxes[f][1] = toX;
    if (nearest == 0) caught = true;
    board[toY][toX] = (nearest == 0) ? EATEN : FOX;
  }
  return caught;
}
