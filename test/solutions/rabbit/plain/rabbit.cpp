// A plain iostream solution that takes Gridworld's reading of everything open.
#include "rabbit.h"

#include <cmath>
#include <fstream>
#include <iomanip>
#include <map>
#include <vector>

#ifndef STEP_LIMIT
#define STEP_LIMIT 300
#endif

using namespace std;

const int SIZE = 50;
const int NUM_FOXES = 25;
const char BLANK = '.', RABBIT = 'R', HOLE = 'o', OUT = '#', EATEN = '@', FOX = 'F', BUSH = '*';
const int ROW_STEP[8] = {-1, -1, 0, 1, 1, 1, 0, -1};
const int COL_STEP[8] = {0, 1, 1, 1, 0, -1, -1, -1};

// Returns the first error, or nothing.
string load(istream& in, char board[][SIZE], int& rows, int& cols, int bunny[], int hole[], int foxes[][2],
            int& foxCount) {
  string word;
  in >> word >> rows >> word >> cols;
  if (!in || rows < 1 || rows > SIZE || cols < 1 || cols > SIZE) return "Row or Column in input file was illegal.";
  bool hasRabbit = false, hasHole = false;
  int row, col;
  while (in >> word >> row >> col) {
    row--;
    col--;
    bool onBoard = row >= 0 && row < rows && col >= 0 && col < cols;
    bool isFree = onBoard && board[row][col] == BLANK;
    if (word == "RABBIT") {
      if (!onBoard) return "Rabbit was placed off of board during loading.";
      if (!isFree) return "Board was not empty where rabbit was placed.";
      if (hasRabbit) continue;
      hasRabbit = true;
      board[row][col] = RABBIT;
      bunny[0] = row;
      bunny[1] = col;
    } else if (word == "HOLE") {
      if (!onBoard) return "Hole was placed off of board during loading.";
      if (!isFree) return "Board was not empty where hole was placed.";
      if (hasHole) continue;
      hasHole = true;
      board[row][col] = HOLE;
      hole[0] = row;
      hole[1] = col;
    } else if (word == "FOX" && isFree && foxCount < NUM_FOXES) {
      board[row][col] = FOX;
      foxes[foxCount][0] = row;
      foxes[foxCount][1] = col;
      foxCount++;
    } else if (word == "BUSH" && isFree) {
      board[row][col] = BUSH;
    }
  }
  if (!hasRabbit) return "Rabbit was missing from input file.";
  if (!hasHole) return "Hole was missing from input file.";
  if (foxCount == 0) return "No fox was in input file.";
  return "";
}

void display(ostream& out, char board[][SIZE], int rows, int cols, int step) {
  out << "Step: " << step << "\n   ";
  for (int col = 0; col < cols; col++) out << setw(3) << col + 1;
  out << '\n';
  for (int row = 0; row < rows; row++) {
    out << setw(3) << row + 1;
    for (int col = 0; col < cols; col++) out << setw(3) << board[row][col];
    out << '\n';
  }
}

double distanceOf(int down, int across) { return sqrt(down * down + across * across); }

// Returns whether the actor reached its goal.
bool moveActor(char board[][SIZE], int rows, int cols, int actor[], const int goal[], char symbol) {
  char wanted = symbol == RABBIT ? HOLE : RABBIT;
  int choice = -1;
  double best = 1000;
  for (int way = 0; way < 8; way++) {
    int row = actor[0] + ROW_STEP[way], col = actor[1] + COL_STEP[way];
    if (row < 0 || row >= rows || col < 0 || col >= cols) continue;
    char cell = board[row][col];
    if (cell != BLANK && cell != wanted) continue;
    double distance = distanceOf(row - goal[0], col - goal[1]);
    if (distance < best) {
      best = distance;
      choice = way;
    }
  }
  if (choice < 0) return false;
  board[actor[0]][actor[1]] = BLANK;
  actor[0] += ROW_STEP[choice];
  actor[1] += COL_STEP[choice];
  bool arrived = board[actor[0]][actor[1]] == wanted;
  board[actor[0]][actor[1]] = !arrived ? symbol : symbol == RABBIT ? OUT : EATEN;
  return arrived;
}

bool moveFoxes(char board[][SIZE], int rows, int cols, int foxes[][2], int foxCount, const int bunny[]) {
  bool caught = false;
  for (int fox = 0; fox < foxCount && !caught; fox++) {
    if (moveActor(board, rows, cols, foxes[fox], bunny, FOX)) caught = true;
  }
  return caught;
}

void rabbit(string input, string output) {
  ifstream in(input);
  ofstream out(output);
  char board[SIZE][SIZE];
  for (auto& row : board) {
    for (char& cell : row) cell = BLANK;
  }
  int rows = 0, cols = 0, bunny[2] = {}, hole[2] = {}, foxes[NUM_FOXES][2] = {};
  int foxCount = 0;
  string error = load(in, board, rows, cols, bunny, hole, foxes, foxCount);
  if (!error.empty()) {
    out << "ERROR: " << error << '\n';
    return;
  }

  map<vector<int>, int> seen;
  bool escaped = false, caught = false;
  for (int step = 1;; step++) {
    display(out, board, rows, cols, step);
    if (escaped || caught) break;

    vector<int> state = {bunny[0] * SIZE + bunny[1]};
    for (int fox = 0; fox < foxCount; fox++) state.push_back(foxes[fox][0] * SIZE + foxes[fox][1]);
    int first = seen.emplace(state, step).first->second;
    if (first != step) {
      out << "Nobody wins: step " << step << " repeats step " << first << '\n';
      return;
    }
    if (step >= STEP_LIMIT) {
      out << "Nobody has won after " << step << " steps\n";
      return;
    }

    escaped = moveActor(board, rows, cols, bunny, hole, RABBIT);
    if (!escaped) caught = moveFoxes(board, rows, cols, foxes, foxCount, bunny);
  }
  out << (escaped ? "Rabbit got away" : "Foxes got the rabbit") << '\n';
}
