//
//  rabbit.cpp
//  Bunny
//
//  Nobody moves unless it gets them closer.
#include "rabbit.h"
#include <fstream>
#include <iomanip>
#include <iostream>
using namespace std;

const int SIZE = 50;
const int MAX_FOXES = 25;

int squared(int r1, int c1, int r2, int c2) {
    return (r1 - r2) * (r1 - r2) + (c1 - c2) * (c1 - c2);
}

void locate(char world[][SIZE], char who, int spot[]) {
    spot[0] = spot[1] = -1;
    for (int r = 0; r < SIZE; r++)
        for (int c = 0; c < SIZE; c++)
            if (world[r][c] == who) { spot[0] = r; spot[1] = c; }
}

string load(string name, char world[][SIZE], int size[], int pack[][MAX_FOXES], int &packSize) {
    ifstream file(name.c_str());
    string what;
    file >> what >> size[0] >> what >> size[1];
    if (size[0] <= 0 || size[1] <= 0 || size[0] > SIZE || size[1] > SIZE) return "ERROR: Row or Column in input file was illegal.";
    for (int r = 0; r < SIZE; r++)
        for (int c = 0; c < SIZE; c++) world[r][c] = '.';
    bool haveRabbit = false, haveHole = false;
    int row, col;
    while (file >> what >> row >> col) {
        bool fits = row >= 1 && row <= size[0] && col >= 1 && col <= size[1];
        bool vacant = fits && world[row - 1][col - 1] == '.';
        if (what == "RABBIT") {
            if (!fits) return "ERROR: Rabbit was placed off of board during loading.";
            if (!vacant) return "ERROR: Board was not empty where rabbit was placed.";
            if (!haveRabbit) world[row - 1][col - 1] = 'R';
            haveRabbit = true;
        } else if (what == "HOLE") {
            if (!fits) return "ERROR: Hole was placed off of board during loading.";
            if (!vacant) return "ERROR: Board was not empty where hole was placed.";
            if (!haveHole) world[row - 1][col - 1] = 'o';
            haveHole = true;
        } else if (what == "FOX" && vacant && packSize < MAX_FOXES) {
            world[row - 1][col - 1] = 'F';
            pack[0][packSize] = row - 1;
            pack[1][packSize++] = col - 1;
        } else if (what == "BUSH" && vacant) {
            world[row - 1][col - 1] = '*';
        }
    }
    if (!haveRabbit) return "ERROR: Rabbit was missing from input file.";
    if (!haveHole) return "ERROR: Hole was missing from input file.";
    if (packSize == 0) return "ERROR: No fox was in input file.";
    return "";
}

void choose(char world[][SIZE], int size[], int &row, int &col, char wanted) {
    int around[8][2] = {{-1, 0}, {-1, 1}, {0, 1}, {1, 1}, {1, 0}, {1, -1}, {0, -1}, {-1, -1}};
    int goal[2];
    locate(world, wanted, goal);
    int bestRow = row, bestCol = col;
    for (int i = 0; i < 8; i++) {
        int r = row + around[i][0], c = col + around[i][1];
        if (r < 0 || r >= size[0] || c < 0 || c >= size[1]) continue;
        if (world[r][c] != '.' && world[r][c] != wanted) continue;
        if (squared(r, c, goal[0], goal[1]) < squared(bestRow, bestCol, goal[0], goal[1])) { bestRow = r; bestCol = c; }
    }
    row = bestRow;
    col = bestCol;
}

bool moveRabbit(char world[][SIZE], int size[]) {
    int at[2];
    locate(world, 'R', at);
    world[at[0]][at[1]] = '.';
    choose(world, size, at[0], at[1], 'o');
    bool home = world[at[0]][at[1]] == 'o';
    world[at[0]][at[1]] = home ? '#' : 'R';
    return home;
}

bool moveFoxes(char world[][SIZE], int size[], int pack[][MAX_FOXES], int packSize) {
    bool caught = false;
    for (int i = 0; i < packSize && !caught; i++) {
        world[pack[0][i]][pack[1][i]] = '.';
        choose(world, size, pack[0][i], pack[1][i], 'R');
        caught = world[pack[0][i]][pack[1][i]] == 'R';
        world[pack[0][i]][pack[1][i]] = caught ? '@' : 'F';
    }
    return caught;
}

void display(ofstream &out, char world[][SIZE], int size[], int step) {
    out << "Step: " << step << "\n  ";
    for (int c = 0; c < size[1]; c++) out << setw(3) << c + 1;
    for (int r = 0; r < size[0]; r++) {
        out << "\n" << setw(2) << r + 1;
        for (int c = 0; c < size[1]; c++) out << setw(3) << world[r][c];
    }
    out << "\n\n";
}

void rabbit(string input, string ouput) {
    char world[SIZE][SIZE];
    int pack[2][MAX_FOXES];
    int size[2] = {0, 0};
    int packSize = 0;
    ofstream out(ouput.c_str());
    string message = load(input, world, size, pack, packSize);
    int step = 1;
    if (message == "") display(out, world, size, step);
    while (message == "") {
        if (moveRabbit(world, size)) message = "Rabbit got away";
        else if (moveFoxes(world, size, pack, packSize)) message = "Foxes got the rabbit";
        step++;
        display(out, world, size, step);
    }
    out << message << "\n";
}
