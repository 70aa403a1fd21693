#pragma once
#include <string>

extern void rabbit(std::string, std::string);
