#ifndef PCH_H
#define PCH_H
#include <iostream>
#include <fstream>
#include <sstream>
#include <string>
#include <Windows.h>
#endif
