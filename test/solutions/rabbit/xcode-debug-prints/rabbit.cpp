//
//  rabbit.cpp
//  RabbitGame
//

#include "rabbit.h"
#include <fstream>
using namespace std;

const int WIDTH = 50, HEIGHT = 50, NUM_FOXES = 25;
const char BLANK = '.', RABBIT = 'R', HOLE = 'o', OUT = '#', EATEN = '@', FOX = 'F', BUSH = '*';
const double NOPE = 9999;

void findOnBoard(char world[][WIDTH], int numRows, int numCols, char thing, int &row, int &col) {
    row = -1;
    col = -1;
    for (int i = 0; i < numRows; i++) {
        for (int j = 0; j < numCols; j++) {
            if (world[i][j] == thing) { row = i; col = j; }
        }
    }
}

bool load_board(string input, ofstream &outFile, char world[][WIDTH], int &numRows, int &numCols, int foxList[][NUM_FOXES], int &total) {
    ifstream inFile(input.c_str());
    string junk, actor;
    int a = 0, b = 0, rabbits = 0, holes = 0;
    inFile >> junk >> numRows >> junk >> numCols;
    cout << "size is " << numRows << " x " << numCols << endl;
    if (numRows < 1 or numCols < 1 or numRows > 50 or numCols > 50) {
        outFile << "ERROR: Row or Column in input file was illegal." << endl;
        return false;
    }
    for (int i = 0; i < HEIGHT; i++) {
        for (int j = 0; j < WIDTH; j++) { world[i][j] = BLANK; }
    }
    while (inFile >> actor >> a >> b) {
        cout << "read " << actor << " " << a << " " << b << endl;
        bool inside = a >= 1 and a <= numRows and b >= 1 and b <= numCols;
        if (not inside) {
            if (actor == "RABBIT") { outFile << "ERROR: Rabbit was placed off of board during loading." << endl; return false; }
            if (actor == "HOLE") { outFile << "ERROR: Hole was placed off of board during loading." << endl; return false; }
        } else if (world[a-1][b-1] != BLANK) {
            if (actor == "RABBIT") { outFile << "ERROR: Board was not empty where rabbit was placed." << endl; return false; }
            if (actor == "HOLE") { outFile << "ERROR: Board was not empty where hole was placed." << endl; return false; }
        } else if (actor == "RABBIT" and rabbits == 0) {
            world[a-1][b-1] = RABBIT;
            rabbits++;
        } else if (actor == "HOLE" and holes == 0) {
            world[a-1][b-1] = HOLE;
            holes++;
        } else if (actor == "BUSH") {
            world[a-1][b-1] = BUSH;
        } else if (actor == "FOX" and total < NUM_FOXES) {
            world[a-1][b-1] = FOX;
            foxList[0][total] = a-1;
            foxList[1][total] = b-1;
            total++;
        }
    }
    if (rabbits == 0) { outFile << "ERROR: Rabbit was missing from input file." << endl; return false; }
    if (holes == 0) { outFile << "ERROR: Hole was missing from input file." << endl; return false; }
    if (total == 0) { outFile << "ERROR: No fox was in input file." << endl; return false; }
    return true;
}

// direction numbers are from the picture in the spec
void shift(int dir, int &row, int &col) {
    switch (dir) {
        case 1: row--; break;
        case 2: row--; col++; break;
        case 3: col++; break;
        case 4: row++; col++; break;
        case 5: row++; break;
        case 6: row++; col--; break;
        case 7: col--; break;
        case 8: row--; col--; break;
    }
}

int pickDirection(char world[][WIDTH], int numRows, int numCols, int row, int col, char want) {
    int goalRow, goalCol;
    findOnBoard(world, numRows, numCols, want, goalRow, goalCol);
    double howFar[9];
    howFar[0] = NOPE; // 0 means stuck
    for (int dir = 1; dir <= 8; dir++) {
        int r = row, c = col;
        shift(dir, r, c);
        howFar[dir] = NOPE;
        if (r >= 0 and r < numRows and c >= 0 and c < numCols) {
            if (world[r][c] == BLANK or world[r][c] == want) {
                howFar[dir] = hypot(abs(r - goalRow), abs(c - goalCol));
            }
        }
    }
    int winner = 0;
    for (int k = 1; k <= 8; k++) {
        if (howFar[k] < howFar[winner] - 0.000001) { winner = k; }
    }
    return winner;
}

bool move_rabbit(char world[][WIDTH], int numRows, int numCols) {
    int row, col;
    findOnBoard(world, numRows, numCols, RABBIT, row, col);
    int dir = pickDirection(world, numRows, numCols, row, col, HOLE);
    cout << "rabbit goes direction " << dir << endl;
    world[row][col] = BLANK;
    shift(dir, row, col);
    bool home = world[row][col] == HOLE;
    world[row][col] = home ? OUT : RABBIT;
    return home;
}

bool move_foxes(char world[][WIDTH], int numRows, int numCols, int foxList[][NUM_FOXES], int total) {
    for (int n = 0; n < total; n++) {
        int row = foxList[0][n], col = foxList[1][n];
        int dir = pickDirection(world, numRows, numCols, row, col, RABBIT);
        //cout << "fox " << n << " dir " << dir << endl;
        world[row][col] = BLANK;
        shift(dir, row, col);
        foxList[0][n] = row; foxList[1][n] = col;
        if (world[row][col] == RABBIT) { world[row][col] = EATEN; return true; }
        world[row][col] = FOX;
    }
    return false;
}

void print_board(ofstream &outFile, char world[][WIDTH], int numRows, int numCols, int count) {
    outFile << "Step: " << count << endl;
    for (int j = 0; j < numCols; j++) { outFile << j + 1 << " "; }
    outFile << endl;
    for (int i = 0; i < numRows; i++) {
        outFile << i + 1 << " ";
        for (int j = 0; j < numCols; j++) { outFile << world[i][j] << " "; }
        outFile << endl;
    }
}

void rabbit( string input, string ouput ) {
    char world[HEIGHT][WIDTH];
    int foxList[2][NUM_FOXES];
    int numRows = 0, numCols = 0;
    int total = 0;
    ofstream outFile(ouput.c_str());
    if (not load_board(input, outFile, world, numRows, numCols, foxList, total)) { return; }
    cout << "loaded ok!!" << endl;

    int count = 1;
    string ending = "";
    while (ending == "") {
        print_board(outFile, world, numRows, numCols, count);
        count++;
        if (move_rabbit(world, numRows, numCols)) {
            ending = "Rabbit got away";
        } else if (move_foxes(world, numRows, numCols, foxList, total)) {
            ending = "Foxes got the rabbit";
        }
    }
    print_board(outFile, world, numRows, numCols, count); // last one
    outFile << ending << endl;
}
