#pragma once
#include <string>
using namespace std;

void rabbit(string input, string output);
