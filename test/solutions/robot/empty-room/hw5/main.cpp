#include <fstream>
#include "RobotGame.h"
int main(int argc, char* argv[])
{
    if (argc == 1) { cout << "ERROR: no file name" << endl; return 1; }
    ifstream file(argv[1]);
    string kind, row;
    int n, m;
    if (!(file >> kind >> n >> m >> row)) { cout << "ERROR: bad file" << endl; return 1; }
    RobotGame rg(n, row.length());
    for (int i = 0; i < n; i++)
    {
        if (i > 0) file >> row;
        row = up(row);
        rg.loadRow(i, &row[0]);
    }
    rg.start(file, up(kind) == "INTERACTIVE_MAP");
    rg.play();
    return 0;
}
