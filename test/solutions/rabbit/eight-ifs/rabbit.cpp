// Project 5 - rabbit and foxes
// note to self: do NOT use exit() and no struct or class
#include "rabbit.h"
#include <cmath>
#include <iomanip>
#include <iostream>

double dist(int r1, int c1, int r2, int c2)
{
    return sqrt(pow(r1 - r2, 2) + pow(c1 - c2, 2));
}

// gives back "" if it worked or else the error
string loadBoard(ifstream &in, char board[HEIGHT][WIDTH], int &rows, int &cols, int &rabR, int &rabC,
                 int &holeR, int &holeC, int foxes[NUM_FOXES][2], int &numFoxes)
{
    string word;
    int r = 0, c = 0;
    bool gotRabbit = false, gotHole = false;
    in >> word >> rows >> word >> cols;
    if (rows < 1 || rows > HEIGHT || cols < 1 || cols > WIDTH)
        return "ERROR: Row or Column in input file was illegal.";
    for (int i = 0; i < HEIGHT; i++)
        for (int j = 0; j < WIDTH; j++)
            board[i][j] = BLANK;

    while (in >> word >> r >> c) {
        r--;
        c--;
        bool off = r < 0 || r >= rows || c < 0 || c >= cols;
        if (word == "RABBIT") {
            if (off) return "ERROR: Rabbit was placed off of board during loading.";
            if (board[r][c] != BLANK) return "ERROR: Board was not empty where rabbit was placed.";
            board[r][c] = RABBIT;
            rabR = r; rabC = c;
            gotRabbit = true;
        }
        else if (word == "HOLE") {
            if (off) return "ERROR: Hole was placed off of board during loading.";
            if (board[r][c] != BLANK) return "ERROR: Board was not empty where hole was placed.";
            board[r][c] = HOLE;
            holeR = r; holeC = c;
            gotHole = true;
        }
        else if (word == "FOX" && !off && board[r][c] == BLANK && numFoxes < NUM_FOXES) {
            board[r][c] = FOX;
            foxes[numFoxes][0] = r;
            foxes[numFoxes][1] = c;
            numFoxes++;
        }
        else if (word == "BUSH" && !off && board[r][c] == BLANK) {
            board[r][c] = BUSH;
        }
    }
    if (!gotRabbit) return "ERROR: Rabbit was missing from input file.";
    if (!gotHole) return "ERROR: Hole was missing from input file.";
    if (numFoxes == 0) return "ERROR: No fox was in input file.";
    return "";
}

void displayBoard(ofstream &out, char board[HEIGHT][WIDTH], int rows, int cols, int step)
{
    out << "Step: " << step << endl << "   ";
    for (int j = 1; j <= cols; j++)
        out << setw(3) << j;
    out << endl;
    for (int i = 0; i < rows; i++) {
        out << setw(3) << i + 1;
        for (int j = 0; j < cols; j++)
            out << setw(3) << board[i][j];
        out << endl;
    }
}

bool rabbitOk(char spot) { return spot == BLANK || spot == HOLE; }
bool foxOk(char spot) { return spot == BLANK || spot == RABBIT; }

bool moveRabbit(char b[HEIGHT][WIDTH], int rows, int cols, int &r, int &c, int hr, int hc)
{
    double best = 1000;
    int nr = r, nc = c;
    bool up = r > 0, down = r < rows - 1, lft = c > 0, rgt = c < cols - 1;
    if (up && rabbitOk(b[r-1][c]) && dist(r-1, c, hr, hc) < best) { nr = r-1; nc = c; best = dist(nr, nc, hr, hc); }
    if (up && rgt && rabbitOk(b[r-1][c+1]) && dist(r-1, c+1, hr, hc) < best) { nr = r-1; nc = c+1; best = dist(nr, nc, hr, hc); }
    if (rgt && rabbitOk(b[r][c+1]) && dist(r, c+1, hr, hc) < best) { nr = r; nc = c+1; best = dist(nr, nc, hr, hc); }
    if (down && rgt && rabbitOk(b[r+1][c+1]) && dist(r+1, c+1, hr, hc) < best) { nr = r+1; nc = c+1; best = dist(nr, nc, hr, hc); }
    if (down && rabbitOk(b[r+1][c]) && dist(r+1, c, hr, hc) < best) { nr = r+1; nc = c; best = dist(nr, nc, hr, hc); }
    if (down && lft && rabbitOk(b[r+1][c-1]) && dist(r+1, c-1, hr, hc) < best) { nr = r+1; nc = c-1; best = dist(nr, nc, hr, hc); }
    if (lft && rabbitOk(b[r][c-1]) && dist(r, c-1, hr, hc) < best) { nr = r; nc = c-1; best = dist(nr, nc, hr, hc); }
    if (up && lft && rabbitOk(b[r-1][c-1]) && dist(r-1, c-1, hr, hc) < best) { nr = r-1; nc = c-1; best = dist(nr, nc, hr, hc); }
    b[r][c] = BLANK;
    r = nr;
    c = nc;
    if (b[r][c] == HOLE) {
        b[r][c] = OUT;
        return true;
    }
    b[r][c] = RABBIT;
    return false;
}

bool moveFoxes(char b[HEIGHT][WIDTH], int rows, int cols, int foxes[NUM_FOXES][2], int numFoxes, int rr, int rc)
{
    for (int f = 0; f < numFoxes; f++) {
        int y = foxes[f][0], x = foxes[f][1];
        int ny = y, nx = x;
        double low = 1000;
        bool up = y > 0, down = y < rows - 1, lft = x > 0, rgt = x < cols - 1;
        if (up && foxOk(b[y-1][x]) && dist(y-1, x, rr, rc) < low) { ny = y-1; nx = x; low = dist(ny, nx, rr, rc); }
        if (up && rgt && foxOk(b[y-1][x+1]) && dist(y-1, x+1, rr, rc) < low) { ny = y-1; nx = x+1; low = dist(ny, nx, rr, rc); }
        if (rgt && foxOk(b[y][x+1]) && dist(y, x+1, rr, rc) < low) { ny = y; nx = x+1; low = dist(ny, nx, rr, rc); }
        if (down && rgt && foxOk(b[y+1][x+1]) && dist(y+1, x+1, rr, rc) < low) { ny = y+1; nx = x+1; low = dist(ny, nx, rr, rc); }
        if (down && foxOk(b[y+1][x]) && dist(y+1, x, rr, rc) < low) { ny = y+1; nx = x; low = dist(ny, nx, rr, rc); }
        if (down && lft && foxOk(b[y+1][x-1]) && dist(y+1, x-1, rr, rc) < low) { ny = y+1; nx = x-1; low = dist(ny, nx, rr, rc); }
        if (lft && foxOk(b[y][x-1]) && dist(y, x-1, rr, rc) < low) { ny = y; nx = x-1; low = dist(ny, nx, rr, rc); }
        if (up && lft && foxOk(b[y-1][x-1]) && dist(y-1, x-1, rr, rc) < low) { ny = y-1; nx = x-1; low = dist(ny, nx, rr, rc); }
        b[y][x] = BLANK;
        foxes[f][0] = ny;
        foxes[f][1] = nx;
        if (b[ny][nx] == RABBIT) {
            b[ny][nx] = EATEN;
            return true;
        }
        b[ny][nx] = FOX;
    }
    return false;
}

void rabbit(string input, string output)
{
    ifstream in(input);
    ofstream out(output);
    char board[HEIGHT][WIDTH];
    int foxes[NUM_FOXES][2];
    int rows = 0, cols = 0, rabR = 0, rabC = 0, holeR = 0, holeC = 0;
    int numFoxes = 0;

    string error = loadBoard(in, board, rows, cols, rabR, rabC, holeR, holeC, foxes, numFoxes);
    if (error != "") {
        out << error << endl;
        return;
    }
    int step = 1;
    bool away = false, eaten = false;
    displayBoard(out, board, rows, cols, step);
    while (!away && !eaten) {
        away = moveRabbit(board, rows, cols, rabR, rabC, holeR, holeC);
        if (!away)
            eaten = moveFoxes(board, rows, cols, foxes, numFoxes, rabR, rabC);
        step++;
        displayBoard(out, board, rows, cols, step);
    }
    if (away)
        out << "Rabbit got away" << endl;
    else
        out << "Foxes got the rabbit" << endl;
}
