#include "RobotGame.h"
#include <fstream>
using namespace std;

int main(int argc, char** argv) {
    if (argc != 2) { cout << "Usage: robot <board file>\n"; return 1; }
    ifstream in(argv[1]);
    if (in.fail()) { cout << "Cannot read " << argv[1] << "\n"; return 1; }
    string mode, word;
    int n = 0, m = 0, sx = 0, sy = 0;
    in >> mode >> n >> m;
    RobotGame* game = new RobotGame(n, m);
    for (int i = 0; i < n; i++) {
        in >> word;
        game->loadRow(i, &word[0]);
    }
    in >> word >> sx >> sy >> word;
    game->setRobot(sx, sy, word);
    if (upper(mode) == "MAP") game->setInput(&in);
    else cout << "Interactive mode, type your commands.\n";
    game->play();
    delete game;
}
