#pragma once
#include <iostream>
#include <fstream>
#include <string>
using namespace std;

const int SIZE_MAX_BOARD = 50;
const int MAX_FOXES = 25;

void rabbit(string input, string output);
int LoadBoard(string fileName, char grid[50][50], int size[2], int bunny[2], int hole[2], int foxes[25][2], int& foxCount);
void MoveRabbit(char grid[50][50], int size[2], int bunny[2], int hole[2]);
void MoveFoxes(char grid[50][50], int size[2], int foxes[25][2], int foxCount, int bunny[2]);
void DisplayBoard(ostream& fout, char grid[50][50], int size[2], int stepNum);
