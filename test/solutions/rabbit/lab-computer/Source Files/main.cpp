#include "stdafx.h"
#include <conio.h>
#include <iostream>
#include "..\Header Files\rabbit.h"

int main(int argc, char* argv[])
{
	if (argc == 3) rabbit(argv[1], argv[2]);
	else rabbit("world.txt", "game.txt");
	std::cout << "Press a key to exit()";
	_getch();
}
