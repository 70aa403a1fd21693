#pragma once
#include <string>
#include <fstream>
using namespace std;
const int WIDTH = 50;
const int HEIGHT = 50;
const int NUM_FOXES = 25;
const char BLANK = '.', RABBIT = 'R', HOLE = 'o', OUT = '#', EATEN = '@', FOX = 'F', BUSH = '*';
void rabbit(string input, string output);
