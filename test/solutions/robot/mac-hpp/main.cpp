//  main.cpp
#include <fstream>
#include "RobotGame.hpp"

int main(int argc, const char * argv[]) {
    if (argc != 2) { std::cout << "Usage: robot <file>\n"; return 1; }
    std::ifstream file(argv[1]);
    if (!file) { std::cout << "Unable to open file\n"; return 1; }
    std::string mode, text;
    int rows, cols, r, c;
    file >> mode >> rows >> cols;
    RobotGame game(rows, cols);
    for (int i = 0; i < rows; i++) { file >> text; game.loadRow(i, (char*)text.c_str()); }
    file >> text >> r >> c >> text;
    game.placeRobot(r, c, text);
    if (lower(mode) == "map") game.source = &file;
    game.play();
    return 0;
}
