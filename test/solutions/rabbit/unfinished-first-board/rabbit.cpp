#include "rabbit.h"
#include <fstream>
#include <iomanip>

void loadBoard(ifstream& in, char board[50][50], int& rows, int& cols)
{
    string s;
    int r, c;
    in >> s >> rows >> s >> cols;
    for (int i = 0; i < 50; i++)
        for (int j = 0; j < 50; j++)
            board[i][j] = '.';
    while (in >> s >> r >> c) {
        // still need the error messages
        if (r < 1 || c < 1 || r > rows || c > cols || r > 50 || c > 50 || board[r-1][c-1] != '.')
            continue;
        if (s == "RABBIT") board[r-1][c-1] = 'R';
        if (s == "HOLE") board[r-1][c-1] = 'o';
        if (s == "FOX") board[r-1][c-1] = 'F';
        if (s == "BUSH") board[r-1][c-1] = '*';
    }
}

void displayBoard(ofstream& out, char board[50][50], int rows, int cols)
{
    out << "   ";
    for (int j = 0; j < cols && j < 50; j++)
        out << setw(3) << j + 1;
    out << endl;
    for (int i = 0; i < rows && i < 50; i++) {
        out << setw(3) << i + 1;
        for (int j = 0; j < cols && j < 50; j++)
            out << setw(3) << board[i][j];
        out << endl;
    }
}

void rabbit(string input, string output)
{
    ifstream in(input);
    ofstream out(output);
    char board[50][50];
    int rows = 0, cols = 0;
    loadBoard(in, board, rows, cols);
    out << "Step: 1" << endl;
    displayBoard(out, board, rows, cols);
    // ran out of time for the moving part
}
