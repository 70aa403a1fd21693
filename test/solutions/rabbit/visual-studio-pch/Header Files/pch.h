#ifndef PCH_H
#define PCH_H
// Visual Studio made this file
#include <Windows.h>
#endif
