#include "../include/RobotGame.hpp"
#include <fstream>
#include <vector>
int main(int argc, char **argv) {
    if (argc != 2) { std::cerr << "usage: robot <file>\n"; return 2; }
    std::ifstream f(argv[1]);
    std::string mode, tag, dir;
    int n, m;
    if (!(f >> mode >> n >> m)) { std::cerr << "cannot read " << argv[1] << '\n'; return 1; }
    std::vector<std::string> rows(n);
    for (auto &r : rows) f >> r;
    RobotGame g(n, rows[0].size());
    for (int i = 0; i < n; ++i) g.loadRow(i, &rows[i][0]);
    f >> tag >> g.x >> g.y >> dir; // X is the column
    const char *names[] = {"north", "north-east", "east", "south-east", "south", "south-west", "west", "north-west"};
    for (int i = 0; i < 8; ++i)
        if (lower(dir) == names[i]) g.angle = i * 45;
    if (lower(mode) == "map") g.input = &f;
    g.play();
}
