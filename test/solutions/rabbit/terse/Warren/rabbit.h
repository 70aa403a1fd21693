#pragma once
#include <iostream>
#include <fstream>
constexpr int DIM = 50, FOXCAP = 25;
void rabbit(std::string input, std::string output);
