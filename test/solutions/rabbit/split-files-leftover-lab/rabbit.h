#pragma once
#include <fstream>
#include <string>
#include "constants.h"

void rabbit(std::string input, std::string output);
std::string readWorld(std::istream& file, char board[][WIDTH], int& height, int& width, int foxes[][2], int& nFoxes, int spots[4]);
void showWorld(std::ostream& file, const char board[][WIDTH], int height, int width);
bool rabbitTurn(char board[][WIDTH], int height, int width, int spots[4]);
bool foxesTurn(char board[][WIDTH], int height, int width, int foxes[][2], int nFoxes, const int spots[4]);
