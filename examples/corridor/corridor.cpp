// A chase along one corridor, with one mistake for you to find.
// Press Test my solution, the beaker above. Mend the mistake, and test again.
//
// This is no solution to the assignment: it knows only the game in corridor.world,
// where there is just one way to run. So the next line turns the other cases off.
// gridworld: test only my files

#include <fstream>
#include <string>
using namespace std;

const int LENGTH = 8;
const int HOLE = 8;

void show(ofstream& out, int step, int rabbit, int fox) {
    string cells(LENGTH + 1, '.');
    cells[HOLE] = 'o';
    cells[fox] = 'F';
    cells[rabbit] = rabbit == HOLE ? '#' : 'R';

    out << "Step: " << step << "\n     1  2  3  4  5  6  7  8\n  1";
    for (int column = 1; column <= LENGTH; column++) out << "  " << cells[column];
    out << "\n";
}

void rabbit(string, string outputFile) {
    ofstream out(outputFile.c_str());
    int step = 1;
    int rabbit = 4;
    int fox = 3;

    show(out, step, rabbit, fox);
    while (rabbit != HOLE) {
        rabbit++;
        fox++;
        step++;
        show(out, step, rabbit, fox);
    }
    out << "Rabbit got away\n";
}
