// Takes the other reading of everything open: blocked actors wait, a size of 0 is legal, a second rabbit
// or hole replaces the first, a skipped fox still counts, and an endless game is printed for ever.
#include <cstdlib>
#include <fstream>
#include <iostream>
#include <sstream>
#include <string>
using namespace std;
#include "rabbit.h"

const int MAX = 50;
const int MAX_FOXES = 100;

bool inside(int r, int c, int height, int width) { return r >= 1 && c >= 1 && r <= height && c <= width; }

void show(ostream& file, char grid[][MAX + 2], int height, int width, int& turn) {
  file << "Step:" << turn++ << endl << endl << "\t";
  for (int c = 1; c <= width; c++) file << c << " ";
  file << endl;
  for (int r = 1; r <= height; r++) {
    file << r << "\t";
    for (int c = 1; c <= width; c++) file << grid[r][c] << " ";
    file << endl;
  }
  file << endl;
}

int gap(int r, int c, int toR, int toC) { return (r - toR) * (r - toR) + (c - toC) * (c - toC); }

void advance(char grid[][MAX + 2], int height, int width, int& r, int& c, int toR, int toC, char me, char prize) {
  const int around[8][2] = {{-1, 0}, {-1, 1}, {0, 1}, {1, 1}, {1, 0}, {1, -1}, {0, -1}, {-1, -1}};
  int least = gap(r, c, toR, toC), bestR = r, bestC = c;
  for (int i = 0; i < 8; i++) {
    int nextR = r + around[i][0], nextC = c + around[i][1];
    if (!inside(nextR, nextC, height, width)) continue;
    bool open = grid[nextR][nextC] == '.' || grid[nextR][nextC] == prize;
    if (open && gap(nextR, nextC, toR, toC) < least) {
      least = gap(nextR, nextC, toR, toC);
      bestR = nextR;
      bestC = nextC;
    }
  }
  grid[r][c] = '.';
  r = bestR;
  c = bestC;
  grid[r][c] = me;
}

void rabbit(string input, string output) {
  ifstream source(input.c_str());
  ofstream file(output.c_str());
  char grid[MAX + 2][MAX + 2];
  for (int r = 0; r < MAX + 2; r++)
    for (int c = 0; c < MAX + 2; c++) grid[r][c] = '.';

  string line, name, problem;
  int height = 0, width = 0;
  getline(source, line);
  istringstream(line) >> name >> height;
  getline(source, line);
  istringstream(line) >> name >> width;
  if (height < 0 || width < 0 || height > MAX || width > MAX) problem = "Row or Column in input file was illegal.";

  int rabbitR = 0, rabbitC = 0, holeR = 0, holeC = 0, pack[2][MAX_FOXES];
  int packSize = 0;
  bool sawFox = false;
  while (problem == "" && getline(source, line)) {
    int r = 0, c = 0;
    if (!(istringstream(line) >> name >> r >> c)) continue;
    bool fits = inside(r, c, height, width);
    bool empty = fits && grid[r][c] == '.';
    if (name == "FOX") sawFox = true;
    if (name == "RABBIT" && !fits) problem = "Rabbit was placed off of board during loading.";
    else if (name == "RABBIT" && !empty) problem = "Board was not empty where rabbit was placed.";
    else if (name == "HOLE" && !fits) problem = "Hole was placed off of board during loading.";
    else if (name == "HOLE" && !empty) problem = "Board was not empty where hole was placed.";
    else if (!empty) continue;
    else if (name == "RABBIT") {
      grid[rabbitR][rabbitC] = '.';
      grid[rabbitR = r][rabbitC = c] = 'R';
    } else if (name == "HOLE") {
      grid[holeR][holeC] = '.';
      grid[holeR = r][holeC = c] = 'o';
    } else if (name == "BUSH") grid[r][c] = '*';
    else if (name == "FOX" && packSize < MAX_FOXES) {
      pack[0][packSize] = r;
      pack[1][packSize++] = c;
      grid[r][c] = 'F';
    }
  }
  if (problem == "" && !sawFox) problem = "No fox was in input file.";
  if (problem == "" && holeR == 0) problem = "Hole was missing from input file.";
  if (problem == "" && rabbitR == 0) problem = "Rabbit was missing from input file.";
  if (problem != "") {
    file << "ERROR:  " << problem;
    return;
  }

  cout << "loaded " << packSize << " foxes" << endl;
  int turn = 1;
  string ending;
  show(file, grid, height, width, turn);
  while (ending == "") {
    advance(grid, height, width, rabbitR, rabbitC, holeR, holeC, 'R', 'o');
    if (rabbitR == holeR && rabbitC == holeC) {
      grid[holeR][holeC] = '#';
      ending = "Rabbit got away";
    }
    for (int f = 0; f < packSize && ending == ""; f++) {
      advance(grid, height, width, pack[0][f], pack[1][f], rabbitR, rabbitC, 'F', 'R');
      if (pack[0][f] == rabbitR && pack[1][f] == rabbitC) {
        grid[rabbitR][rabbitC] = '@';
        ending = "Foxes got the rabbit";
      }
    }
    show(file, grid, height, width, turn);
  }
  file << ending << " " << endl;
}
