#ifndef RABBIT_H
#define RABBIT_H
#include <string>
#include <fstream>
using namespace std;

const int WIDTH = 50;
const int HEIGHT = 50;
const int NUM_FOXES = 25;
const char BLANK = '.';
const char RABBIT = 'R';
const char HOLE = 'o';
const char OUT = '#';
const char EATEN = '@';
const char FOX = 'F';
const char BUSH = '*';

void rabbit(string input, string output);
#endif
