#pragma once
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
