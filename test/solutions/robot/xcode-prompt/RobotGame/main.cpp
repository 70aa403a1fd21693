#include "RobotGame.hpp"

int main(int argc, const char * argv[]) {
    if (argc == 1) { std::cout << "Please pass the name of a board file.\n"; return 0; }
    std::ifstream file(argv[1]);
    if (!file.good()) { std::cout << "That file does not exist.\n"; return 0; }
    std::string kind;
    int rows = 0, columns = 0;
    file >> kind >> rows >> columns;
    RobotGame game(rows, columns);
    char buffer[1024];
    for (int i = 0; i < rows; i++) {
        file >> buffer;
        game.loadRow(i, buffer);
    }
    game.start(file, toupper(kind[0]) == 'I');
    game.play();
    return 0;
}
