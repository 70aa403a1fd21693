#include <iostream>
#include "RobotGame.h"

int main(int argc, char* argv[]) {
    if (argc < 2) { cout << "Please give a file name." << endl; return 1; }
    ifstream in(argv[1]);
    if (!in) { cout << "Could not open " << argv[1] << endl; return 1; }
    cout << "Loading file " << argv[1] << endl << "Loading board..." << endl;
    string word, dir;
    int n, m, r, c;
    in >> word >> n >> m;
    RobotGame game(n, m);
    for (int i = 0; i < n; i++) { in >> word; game.loadRow(i, &word[0]); }
    game.DisplayGameBoard();
    in >> word >> r >> c >> dir;
    game.setup(r, c, dir, &in);
    game.play();
    return 0;
}
