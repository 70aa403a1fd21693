#ifndef RABBIT_PROJECT_H
#define RABBIT_PROJECT_H
#include <iostream>
#include <fstream>
#include <string>
using namespace std;

static const int MAXIMUM_ROWS = 50;
static const int MAXIMUM_COLUMNS = 50;
static const int MAXIMUM_FOXES = 25;
typedef char Board[MAXIMUM_ROWS][MAXIMUM_COLUMNS];

void rabbit(string inputFileName,
            string outputFileName);
#endif
