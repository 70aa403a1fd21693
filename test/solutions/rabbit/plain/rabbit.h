#ifndef RABBIT_H
#define RABBIT_H

#include <string>

void rabbit(std::string input, std::string output);

#endif
