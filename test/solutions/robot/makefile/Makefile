robot: src/main.cpp src/robot_game.cpp include/robot_game.h
	g++ -Wall -Iinclude src/main.cpp src/robot_game.cpp -o robot
